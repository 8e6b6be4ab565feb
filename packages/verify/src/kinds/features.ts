import { words } from "@claims/core";

const WORD_SLOTS = 8192;
/** How much the words count beside the sentence's vector, which has length 1. */
const WORD_WEIGHT = 0.6;

export const featureCount = (dimensions: number): number => dimensions + WORD_SLOTS + 1;

/** FNV-1a. */
function slotOf(gram: string): number {
  let hash = 0x811c9dc5;
  for (const letter of gram) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0) % WORD_SLOTS;
}

/** A sentence as places and values: its vector, its words and pairs of words, and a constant. A vector alone barely notices "not". */
export function featuresOf(text: string, vector: Float32Array): [place: number, value: number][] {
  const own = ["", ...words(text), ""];
  const slots = new Set(own.slice(1).flatMap((word, index) => [word, `${own[index]} ${word}`].map(slotOf)));
  return [
    ...vector.entries(),
    ...slots.values().map((slot): [number, number] => [vector.length + slot, WORD_WEIGHT / Math.sqrt(slots.size)]),
    [vector.length + WORD_SLOTS, 1],
  ];
}

export function logOdds(weights: Float32Array, features: readonly (readonly [number, number])[]): number {
  return features.reduce((total, [place, value]) => total + (weights[place] as number) * value, 0);
}
