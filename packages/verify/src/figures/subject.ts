import { anyOf } from "../parse/any-of.ts";
import { parse } from "../parse/parse.ts";
import type { Word } from "../parse/tag.ts";
import { PREPOSITIONS, PUNCTUATION } from "../parse/word-classes.ts";
import { isCommonWord } from "../parse/wordnet.ts";
import { CLASSES, EMPTY, keyOf, UNITS } from "./vocabulary.ts";

/** A word that says what a figure measures, of whom, or where. */
export interface Mention {
  key: string;
  /** In lower case. */
  word: string;
  lemma: string;
  /** The preposition that it follows, or "". */
  link: string;
  isName: boolean;
  /** Set for a name that says where, as in "in Corvale" or "Corvale's". */
  isPlace: boolean;
}

export type Prices = "real" | "nominal";

const PRICES: [Prices, string][] = [
  [
    "nominal",
    "(?:in_)?(?:cash|nominal)_terms nominal(?:ly)? (?:at_|in_)?current_prices (?:not_|un)adjusted_for_inflation before_(?:adjusting_for_)?inflation",
  ],
  [
    "real",
    String.raw`(?:in_)?real[_-]terms real(?!_estate) (?:at_|in_)?(?:constant(?:_\d{4})?|\d{4})_(?:prices|dollars) (?:(?:after|when|once)_)?(?:adjust(?:ed|ing)|allowing|accounting)_for_inflation after_inflation inflation-adjusted`,
  ],
];
const PRICE_PATTERNS = PRICES.map(([prices, list]) => ({ prices, pattern: new RegExp(anyOf(list), "gi") }));
const BOUND_WORDS: Record<string, string> = { above: "over", "at least": "over", below: "under", "at most": "under" };

/** Whether a text speaks of real or of nominal sums, and the text without those words. */
export function withoutPrices(text: string): { text: string; prices?: Prices } {
  const found = PRICE_PATTERNS.find(({ pattern }) => text.search(pattern) >= 0);
  return found ? { text: text.replace(found.pattern, " "), prices: found.prices } : { text };
}

function isProperName({ text, word }: Word): boolean {
  if (!/^\p{Lu}/u.test(text)) return false;
  return ![word, word.replace(/s$/, ""), word.replace(/e[sd]$/, ""), word.replace(/ies$/, "y"), keyOf(word)].some(
    isCommonWord,
  );
}

/** The words that carry meaning. In a heading or a cell, a capital letter does not make a name. */
export function mentionsOf(words: readonly Word[], isHeading = false): Mention[] {
  const mentions: Mention[] = [];
  let link = "";
  for (const [place, word] of words.entries()) {
    const { figure, lemma, text } = word;
    if (PREPOSITIONS.has(word.word)) link = word.word;
    else if (word.tag === "VERB" || word.tag === "AUX" || /^[,;:(]$/.test(word.word)) link = "";
    if (PUNCTUATION.has(word.word) || /^[/*†‡%]$/.test(word.word)) continue;
    const before = words[place - 1]?.word ?? "";
    // Kansas City is not Kansas.
    const endsName =
      /^(?:city|county|state)$/.test(word.word) && mentions.at(-1)?.isName === true && mentions.at(-1)?.word === before;
    const isName =
      endsName || (!figure && !UNITS.has(keyOf(word.word)) && ((word.isName && !isHeading) || isProperName(word)));
    const isPlace =
      (endsName && mentions.at(-1)?.isPlace === true) ||
      (isName &&
        (/^(?:in|across|for)$/.test(link) ||
          (link === "of" && /\p{Ll}/u.test(text)) ||
          words[place + 1]?.word === "'s" ||
          (isHeading && (/^[,:(–—-]$/.test(before) || /^[,:]$/.test(words[place + 1]?.word ?? "")))));
    // A set phrase such as "unemployment rate" has come as one word.
    const parts = figure
      ? [BOUND_WORDS[figure.bound] ?? [], `${figure.value}${figure.unit}`].flat()
      : lemma.includes("_") && !isName
        ? lemma.split("_")
        : [lemma.includes("_") ? lemma : word.word];
    for (const part of parts) {
      const key = keyOf(part);
      const isEmpty = EMPTY.has(key) || (CLASSES.has(key) && !endsName);
      if (!isEmpty) mentions.push({ key, word: part, lemma: parts.length > 1 ? part : lemma, link, isName, isPlace });
    }
  }
  return mentions;
}

export function headingMentions(text: string): Mention[] {
  return mentionsOf(parse(text.replaceAll("_", " ")).words, true);
}
