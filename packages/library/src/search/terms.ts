import { contentWords } from "@claims/core";

const LONGEST_STEM = 7;
const MOST_REMEMBERED = 100_000;
const SPELLINGS = new Map([
  ..."two three four five six seven eight nine ten eleven twelve"
    .split(" ")
    .map((word, place) => [word, String(place + 2)] as const),
  ["%", "percent"],
]);

const stems = new Map<string, string>();

export const isNumber = (term: string): boolean => /^\d/.test(term);

/** Rough, and so only for ranking: "taxes", "taxed" and "tax" are one term, and so are "1,000" and "1000". */
function stem(word: string): string {
  if (isNumber(word)) return word.replaceAll(",", "");
  const bare = word
    .replace(/(?<=..)ie[sd]$/, "y")
    .replace(/(?<=..[^s])s$/, "")
    .replace(/(?<=...)(?:ing|ed|ly|e)$/, "")
    .replace(/(?<=..)([^aeiou])\1$/, "$1");
  return SPELLINGS.get(word) ?? bare.slice(0, LONGEST_STEM);
}

/** The stems of the words that say what a text is about, in order. */
export function contentTerms(text: string): string[] {
  if (stems.size > MOST_REMEMBERED) stems.clear();
  return contentWords(text).map((word) => stems.getOrInsertComputed(word, stem));
}
