import { words } from "@claims/core";
import { NEUTRAL_NAME, neutralText } from "../neutral-text.ts";

export const FEATURE_COUNT: number = 2 ** 18;

const NUMBER_WORD =
  /^(?:two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(?:twen|thir|for|fif|six|seven|eigh|nine)ty)$/;
const MAGNITUDE = /^(?:hundred|thousand|million|billion|trillion)s?$/;
const NEUTRAL_WORD = NEUTRAL_NAME.toLowerCase();

/** FNV-1a. The model holds hashes, never words. */
function hash(text: string, start = 0x811c9dc5): number {
  let bits = start;
  for (let index = 0; index < text.length; index++) bits = Math.imul(bits ^ text.charCodeAt(index), 0x01000193);
  return bits;
}

function generalised(word: string): string {
  if (/^\d/.test(word)) return /^(?:19|20)\d\d$/.test(word) ? "<year>" : "<number>";
  if (NUMBER_WORD.test(word)) return "<number>";
  if (word.startsWith(NEUTRAL_WORD)) return "<name>";
  return MAGNITUDE.test(word) ? "<magnitude>" : word === "%" ? "percent" : word;
}

/** A sentence's hashed features: its words, their pairs, stems and endings, its length and its count of capitals. */
export function features(sentence: string): number[] {
  const text = neutralText(sentence);
  const found = words(text).map(generalised);
  if (found.length === 0) return [];
  const capitals = text.match(/ [A-Z][a-z]/g)?.length ?? 0;
  const hashes = [
    hash(`length ${Math.round(3 * Math.log(found.length))}`),
    hash(`capitals ${Math.min(capitals, 4)}`),
    hash(`last ${found.at(-1)}`),
  ];
  let previous = hash("<start>");
  for (const word of found) {
    const own = hash(word);
    hashes.push(own, hash(word, previous));
    if (word.length > 4) hashes.push(hash(`${word.slice(0, 4)}-`), hash(`-${word.slice(-2)}`));
    previous = own;
  }
  return [...new Set(hashes.map((bits) => (bits ^ (bits >>> 18)) & (FEATURE_COUNT - 1)))];
}

/** What each feature is multiplied by, so that a long sentence does not win by length alone. */
export function featureValue(count: number): number {
  return count ** -0.25;
}
