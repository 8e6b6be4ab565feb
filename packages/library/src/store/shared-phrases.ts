import { range, sum } from "@claims/core";

const PHRASE_LENGTH = 3;
const MOST_WORDS = 96;

/**
 * Measures how much of a claim a text repeats word for word, from 0 to 1: the share of the claim's weight that lies in
 * phrases found there. Fact-checks often quote the sentence that they check.
 */
export function phraseShare(claim: string, weights: Map<string, number>): (text: string) => number {
  const tokens = (claim.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).slice(0, MOST_WORDS);
  const starts = range(Math.max(0, tokens.length - PHRASE_LENGTH + 1));
  const weightOf = (words: readonly string[]): number => sum([...new Set(words)].map((word) => weights.get(word) ?? 0));
  const phrases = starts
    .map((start) => tokens.slice(start, start + PHRASE_LENGTH))
    .filter((words) => weightOf(words) > 0)
    .map((words) => ({ words, spelled: words.join(" ") }));
  if (phrases.length === 0) return () => 0;
  const whole = weightOf(tokens);
  return (text) => {
    const lowered = text.toLowerCase();
    return weightOf(phrases.flatMap(({ words, spelled }) => (lowered.includes(spelled) ? words : []))) / whole;
  };
}
