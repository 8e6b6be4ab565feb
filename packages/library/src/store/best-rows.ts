export interface ScoredRow {
  row: number;
  score: number;
}

/** The `count` rows with the highest scores, best first, without sorting the rest. */
export function bestRows(rows: readonly number[], scoreOf: (row: number) => number, count: number): ScoredRow[] {
  const trimmed = (some: ScoredRow[]): ScoredRow[] => some.sort((a, b) => b.score - a.score).slice(0, count);
  let [best, least]: [ScoredRow[], number] = [[], Number.NEGATIVE_INFINITY];
  for (const row of rows) {
    const score = scoreOf(row);
    if (score <= least || best.push({ row, score }) < 2 * count) continue;
    best = trimmed(best);
    least = best.at(-1)?.score ?? least;
  }
  return trimmed(best);
}
