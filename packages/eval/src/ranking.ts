import { mean, sum } from "@claims/core";

/** One query's results, best first. */
export interface Ranking {
  hits: readonly boolean[];
  /** How many relevant items exist. By default the number of hits, which is right when everything was ranked. */
  relevant?: number;
}

export interface PrecisionRecall {
  precision: number;
  recall: number;
  f1: number;
}

export function ratio(part: number, whole: number): number {
  return whole === 0 ? 0 : part / whole;
}

export function withF1(precision: number, recall: number): PrecisionRecall {
  return { precision, recall, f1: ratio(2 * precision * recall, precision + recall) };
}

function hitCount(hits: readonly boolean[]): number {
  return sum(hits.map(Number));
}

function relevantCount({ hits, relevant }: Ranking): number {
  return relevant ?? hitCount(hits);
}

/** Ranks labelled items by score. Among equal scores, the earlier item comes first. */
export function rankByScore(scores: readonly number[], labels: readonly boolean[]): Ranking {
  if (scores.length !== labels.length) throw new RangeError(`${scores.length} scores for ${labels.length} labels`);
  if (scores.some(Number.isNaN)) throw new RangeError("A score is NaN");
  const items = scores.map((score, index) => ({ score, hit: labels[index] === true }));
  return { hits: items.sort((a, b) => b.score - a.score).map(({ hit }) => hit) };
}

/** Divides by `k` even when fewer items were ranked. */
export function precisionAt(ranking: Ranking, k: number): number {
  return ratio(hitCount(ranking.hits.slice(0, k)), k);
}

export function recallAt(ranking: Ranking, k: number): number {
  return ratio(hitCount(ranking.hits.slice(0, k)), relevantCount(ranking));
}

export function rPrecision(ranking: Ranking): number {
  return precisionAt(ranking, relevantCount(ranking));
}

/** Precision and recall at `k`, averaged over the rankings, and the harmonic mean of those two averages. */
export function scoresAt(rankings: readonly Ranking[], k: number): PrecisionRecall {
  return withF1(mean(rankings.map((each) => precisionAt(each, k))), mean(rankings.map((each) => recallAt(each, k))));
}

/** With `k`, later hits count for nothing, but the divisor remains the number of relevant items. */
export function averagePrecision(ranking: Ranking, k: number = ranking.hits.length): number {
  let found = 0;
  const precisions = ranking.hits.slice(0, k).map((hit, rank) => (hit ? ++found / (rank + 1) : 0));
  return ratio(sum(precisions), relevantCount(ranking));
}

export function reciprocalRank({ hits }: Ranking): number {
  return ratio(1, hits.indexOf(true) + 1);
}

export function meanAveragePrecision(rankings: readonly Ranking[], k?: number): number {
  return mean(rankings.map((ranking) => averagePrecision(ranking, k)));
}

export function meanReciprocalRank(rankings: readonly Ranking[]): number {
  return mean(rankings.map(reciprocalRank));
}
