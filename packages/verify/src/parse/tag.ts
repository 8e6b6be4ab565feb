import { at } from "@claims/core";
import { partsOfSpeech } from "@claims/core/sentences";
import { wordSet } from "./any-of.ts";
import { type Token, tokenize } from "./tokenize.ts";
import { ARTICLES, BE, DO, HAVE, MODALS, POSSESSIVES, PREPOSITIONS, PUNCTUATION } from "./word-classes.ts";

export interface Word extends Token {
  /** A Universal Dependencies tag. It is a hint: about one in twenty is wrong. */
  tag: string;
  /** The dictionary form of a noun or a verb, and otherwise the word. */
  lemma: string;
  /** Whether it has a capital that its place in the sentence does not explain. */
  isName: boolean;
}

/** Verbs that open a sentence and may be followed by a name. */
const IMPERATIVES = wordSet("take remember consider meet ask imagine recall forget look let think watch");

const BEFORE_VERB = /(?:^| )(?:(?:i|we|they|he|she|who)(?: all)?|you all|let (?:us|me))$|^you$/;

export const isVerb = (word: Word | undefined): boolean => word?.tag === "VERB" || word?.tag === "AUX";
export const isNoun = (word: Word | undefined): boolean => word?.tag === "NOUN" || word?.tag === "PROPN";

const hasCapital = (token: Token | undefined): boolean =>
  token !== undefined && !token.figure && /^\p{Lu}/u.test(token.text) && token.word !== "i";

/** The tagger takes "imports" in "Pravia imports 80 percent" for a noun, which leaves the sentence with no verb. */
function restoreVerb(words: Word[]): void {
  const end = words.findIndex(({ word }) => word === "," || word === "and");
  const clause = words.slice(0, end > 2 ? end : undefined);
  if (clause.some((word) => isVerb(word) && !word.word.endsWith("ing"))) return;
  const mayBeVerb = (word: Word, index: number): boolean => {
    const next = clause[index + 1];
    const isBetweenNouns = isNoun(clause[index - 1]) && next !== undefined && !PUNCTUATION.has(next.word);
    return word.tag === "NOUN" && isBetweenNouns && !PREPOSITIONS.has(next.word) && next.word !== "'s";
  };
  const opensObject = (word: Word | undefined): boolean =>
    word !== undefined && Boolean(word.figure || ARTICLES.has(word.word) || POSSESSIVES.has(word.word));
  const verb =
    clause.find((word, index) => mayBeVerb(word, index) && opensObject(clause[index + 1])) ??
    clause.findLast((word, index) => mayBeVerb(word, index) && word.word.endsWith("s")) ??
    clause.find(
      (word, index) =>
        word.tag === "NOUN" &&
        word.word.endsWith("s") &&
        clause[index - 1]?.isName &&
        clause[index + 1]?.word === "about",
    );
  if (verb) verb.tag = "VERB";
}

/** A text's tokens, each with its part of speech. */
export function tag(text: string): Word[] {
  const tokens = tokenize(text);
  const isShouted = !/\p{Ll}/u.test(text);
  const first = tokens.findIndex(({ word }) => !PUNCTUATION.has(word));
  const isName = tokens.map((token, index) => {
    if (isShouted || !hasCapital(token)) return false;
    if (index > first) return true;
    const isClosedClass = [ARTICLES, POSSESSIVES, PREPOSITIONS, IMPERATIVES].some((words) => words.has(token.word));
    return !isClosedClass && (hasCapital(tokens[index + 1]) || /^.+\p{Lu}/u.test(token.text));
  });
  const spellings = tokens.map(({ text, word, figure }, index) => {
    if (figure) return "7";
    return word === "i" || isName[index] ? text : word;
  });
  const words = partsOfSpeech(spellings).map(({ tag, lemma }, index): Word => {
    const token = at(tokens, index);
    const { word } = token;
    if (isName[index]) return { ...token, tag: "PROPN", lemma: word, isName: true };
    const isAuxiliary = BE.has(word) || HAVE.has(word) || DO.has(word) || (MODALS.has(word) && tag !== "NOUN");
    const isInflected = !token.figure && /^(?:NOUN|VERB|AUX)$/.test(tag);
    const own = isAuxiliary ? "AUX" : word === "'s" ? "PART" : tag;
    return { ...token, tag: own, lemma: isInflected && word !== "'s" ? lemma : word, isName: false };
  });
  for (const [index, word] of words.entries()) {
    const before = words
      .slice(Math.max(0, index - 2), index)
      .map((each) => each.word)
      .join(" ");
    // The "flowing" of "slow-flowing" is no verb.
    if (
      word.tag === "VERB" &&
      words[index - 1]?.word === "-" &&
      words[index - 1]?.end === word.start &&
      /(?:ing|ed)$/.test(word.word)
    )
      word.tag = "ADJ";
    if (/^(?:NOUN|ADP)$/.test(word.tag) && !PREPOSITIONS.has(word.word) && BEFORE_VERB.test(before)) word.tag = "VERB";
  }
  // A question with "do" ends in its verb: "Why does the dam matter?"
  const last = words.at(-2);
  if (
    last?.tag === "NOUN" &&
    words.at(-1)?.word === "?" &&
    words.filter(isVerb).every(({ word }) => DO.has(word)) &&
    words.some(isVerb)
  )
    last.tag = "VERB";
  restoreVerb(words);
  return words;
}
