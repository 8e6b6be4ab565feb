import { eld } from "eld/small";

const SHORTEST_TO_GUESS = 40;
const ENGLISH_SHARE = 0.85;

/** False only for text that is clearly in another language. */
export function mayBeEnglish(text: string): boolean {
  // A few words say too little to guess from, and on more of them another language may still win by a hair.
  if (text.length < SHORTEST_TO_GUESS && /^[\p{ASCII}\p{P}\p{S}\p{Script=Latin}]*$/u.test(text)) return true;
  const scores: Record<string, number> = eld.detect(text).getScores();
  return (scores.en ?? 0) >= ENGLISH_SHARE * Math.max(0, ...Object.values(scores));
}
