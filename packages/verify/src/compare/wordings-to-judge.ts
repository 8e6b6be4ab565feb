import type { Span } from "@claims/core";
import type { Comparison } from "./comparison.ts";

/**
 * The two texts as the entailment model reads them. It takes "1,200,000" to contradict "1.2 million", so ours is given
 * their spelling of each figure, date and name that the comparison found equal.
 */
export function wordingsToJudge({ ours, theirs, pairs }: Comparison): [ours: string, theirs: string] {
  const isAlone = (span: Span, terms: readonly Span[]): boolean =>
    terms.filter(({ start }) => start === span.start).length === 1;
  const respelled = pairs
    .filter((pair) => pair.by === "spelling" && isAlone(pair.ours, ours.terms) && isAlone(pair.theirs, theirs.terms))
    .sort((a, b) => b.ours.start - a.ours.start)
    .reduce((text, pair) => text.slice(0, pair.ours.start) + pair.theirs.text + text.slice(pair.ours.end), ours.text);
  return [respelled, theirs.text];
}
