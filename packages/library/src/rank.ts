import { at, LONGEST_CLAIM, type TaskOptions, textKey } from "@claims/core";
import type { CrossEncoder } from "@claims/embeddings/encoder";
import type { Retrieved } from "./store/retriever.ts";

// Fitted on the training queries of CheckThat! 2021's Snopes and PolitiFact tasks.
const WEIGHTS = { cosine: 1, words: 0.44, phrases: 0.25 };
const RERANKER_WEIGHT = 0.02;
/** The reranker is slow, so it reads only the few candidates that are this close to the best. */
const CLOSE_CALL = 0.15;
const MOST_RERANKED = 4;
/** Below this, the order is of no use to anyone. */
const LEAST_COSINE_TO_RERANK = 0.4;

export interface Shortlist {
  /** As it was searched for. */
  claim: string;
  /** Best first. */
  candidates: (Retrieved & { score: number })[];
}

/** A claim without what only a post has: links, a tweet's handle and date, and words run together in tags. */
export function searchText(claim: string): string {
  return claim
    .slice(0, LONGEST_CLAIM)
    .replace(/(?:https?:\/\/|pic\.twitter\.com\/)\S+|\(@\w+\) \w+ \d+, \d{4}\s*$/g, " ")
    .replace(/[#@](\w+)/g, (_, tag: string) => ` ${tag.replace(/(?<=[a-z])(?=[A-Z\d])|_/g, " ")}`)
    .replace(/\s+/g, " ")
    .trim();
}

/** Orders candidates by meaning, words and shared phrases. An exact repeat comes first. */
export function shortlist(claim: string, found: Retrieved[], top: number): Shortlist {
  const key = textKey(claim);
  const scored = found.map((candidate) => {
    const { cosine, wordScore, phraseScore, entry } = candidate;
    const likeness = WEIGHTS.cosine * cosine + WEIGHTS.words * wordScore + WEIGHTS.phrases * phraseScore;
    return { ...candidate, score: likeness + Number(textKey(entry.quote) === key) };
  });
  return { claim, candidates: scored.sort((a, b) => b.score - a.score).slice(0, Math.max(top, MOST_RERANKED)) };
}

function closeCalls({ candidates }: Shortlist): Shortlist["candidates"] {
  const [best] = candidates;
  if (!best || best.cosine < LEAST_COSINE_TO_RERANK) return [];
  const close = candidates.slice(0, MOST_RERANKED).filter(({ score }) => score >= best.score - CLOSE_CALL);
  return close.length > 1 ? close : [];
}

/** Each list's candidates, with its close calls settled by the reranker. That is loaded only if there are any. */
export async function rerank(
  lists: readonly Shortlist[],
  reranker: () => Promise<CrossEncoder>,
  options: TaskOptions,
): Promise<Retrieved[][]> {
  const close = lists.map(closeCalls);
  const pairs = lists.flatMap(({ claim }, place) => at(close, place).map(({ head }) => [claim, head] as const));
  const logits = pairs.length === 0 ? [] : await (await reranker()).compare(pairs, options);
  let next = 0;
  return lists.map(({ candidates }, place) => {
    const settled = at(close, place).map((each) => ({
      ...each,
      score: each.score + RERANKER_WEIGHT * (logits[next++]?.[0] ?? 0),
    }));
    return [...settled.sort((a, b) => b.score - a.score), ...candidates.slice(settled.length)];
  });
}
