import type { TaskOptions } from "@claims/core";
import type { CrossEncoder } from "@claims/embeddings/encoder";
import { LEAST_COSINE_OF_CHECK, type Ranked } from "./rank.ts";

const RERANKER_WEIGHT = 0.35;
/** The reranker is slow, so it reads only the few candidates that score this close to the best. */
const CLOSE_CALL = 2.5;
const MOST_RERANKED = 4;

/** A claim's candidates with their close calls settled by the reranker, which is loaded only if there are any. */
export async function settleCloseCalls(
  claim: string,
  ranked: Ranked[],
  reranker: () => Promise<CrossEncoder>,
  options: TaskOptions,
): Promise<Ranked[]> {
  const [best] = ranked;
  if (!best || best.bestCosine < LEAST_COSINE_OF_CHECK) return ranked;
  const close = ranked.slice(0, MOST_RERANKED).filter(({ score }) => score >= best.score - CLOSE_CALL);
  if (close.length === 1) return ranked;
  const logits = await (await reranker()).compare(
    close.map(({ head }) => [claim, head]),
    options,
  );
  const settled = close.map((each, place) => ({
    ...each,
    score: each.score + RERANKER_WEIGHT * (logits[place]?.[0] ?? 0),
  }));
  return [...settled.sort((a, b) => b.score - a.score), ...ranked.slice(close.length)];
}
