import { contentWords, textKey } from "@claims/core";
import type { CrossEncoder } from "@claims/embeddings/encoder";
import type { Retrieved } from "./store/retrieve.ts";

// Chosen on the training and development queries of CheckThat! 2021's Snopes and PolitiFact tasks.
const WEIGHTS = { cosine: 1, words: 0.35, pairs: 0.06, reranker: 0.01 };
/** The reranker is slow, so it reads only the few candidates that are this close to the best. */
const CLOSE_CALL = 0.12;
const MOST_RERANKED = 4;
/** Below this, the order is of no use to anyone. */
const LEAST_COSINE_TO_RERANK = 0.4;

/** A claim without what only a post has: links, a tweet's handle and date, and words run together in tags. */
export function searchText(claim: string): string {
  return claim
    .replace(/(?:https?:\/\/|pic\.twitter\.com\/)\S+|\(@\w+\) \w+ \d+, \d{4}\s*$/g, " ")
    .replace(/[#@](\w+)/g, (_, tag: string) => ` ${tag.replace(/(?<=[a-z])(?=[A-Z\d])|_/g, " ")}`)
    .replace(/\s+/g, " ")
    .trim();
}

function wordPairs(text: string): Set<string> {
  const stems = contentWords(text).map((word) => word.slice(0, 5));
  return new Set(stems.slice(1).map((stem, index) => `${stems[index]} ${stem}`));
}

/** Orders candidates by meaning, words and shared phrases, and has the reranker settle close calls. */
export async function rank(
  claim: string,
  candidates: Retrieved[],
  reranker: () => Promise<CrossEncoder>,
): Promise<Retrieved[]> {
  const [pairs, key] = [wordPairs(claim), textKey(claim)];
  const scored = candidates.map((candidate) => {
    const shared = [...wordPairs(candidate.head)].filter((pair) => pairs.has(pair)).length;
    const score =
      WEIGHTS.cosine * candidate.cosine + WEIGHTS.words * candidate.wordScore + WEIGHTS.pairs * Math.log1p(shared);
    return { candidate, score: score + Number(textKey(candidate.entry.quote) === key) };
  });
  scored.sort((a, b) => b.score - a.score);
  const [best] = scored;
  const close =
    best && best.candidate.cosine >= LEAST_COSINE_TO_RERANK
      ? scored.slice(0, MOST_RERANKED).filter(({ score }) => score >= best.score - CLOSE_CALL)
      : [];
  if (close.length > 1) {
    const logits = await (await reranker()).compare(close.map(({ candidate }) => [claim, candidate.head]));
    const reranked = close.map((each, index) => ({
      ...each,
      score: each.score + WEIGHTS.reranker * (logits[index]?.[0] ?? 0),
    }));
    scored.splice(0, close.length, ...reranked.sort((a, b) => b.score - a.score));
  }
  return scored.map(({ candidate }) => candidate);
}
