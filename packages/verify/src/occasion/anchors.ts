import { wordSet } from "../parse/any-of.ts";
import type { Parse } from "../parse/parse.ts";
import { isNoun, type Word } from "../parse/tag.ts";
import { THIRD_PERSON, TITLES } from "../parse/word-classes.ts";
import { hasEmptyIt } from "../statements/pronouns.ts";

// What a statement leaves to its occasion: who is speaking, where, and of what.

const SPEAKER = wordSet("i me my myself");
const SPEAKERS_SIDE = wordSet("we us our ours ourselves");
const LISTENER = wordSet("you your yours yourself");
const DEMONSTRATIVES = wordSet("this that these those");
/** "This country" is where the speaker is, but "this bill" is whatever was last mentioned. */
export const WHERE_WE_ARE: ReadonlySet<string> = wordSet(
  "country nation state city town county district region government administration house council valley village island community province borough",
);
const PICTURE = /^(?:photo(?:graph)?|video|image|picture|footage|clip|screenshot)$/;

const has = ({ terms }: Parse, words: ReadonlySet<string>): boolean => terms.some(({ word }) => words.has(word));

export const speaksOfSpeaker = (parse: Parse): boolean => has(parse, SPEAKER);
export const speaksOfOwnSide = (parse: Parse): boolean => has(parse, SPEAKERS_SIDE);
export const speaksOfListener = (parse: Parse): boolean => has(parse, LISTENER);

export function speaksOfHere({ terms }: Parse): boolean {
  return terms.some(
    ({ word }, place) => word === "here" || (word === "this" && WHERE_WE_ARE.has(terms[place + 1]?.word ?? "")),
  );
}

/** Whether it has a "they", a "this bill" or a picture that only its first hearers could identify. */
export function pointsOutside({ text, words }: Parse): boolean {
  return words.some(({ word, lemma, tag }, place) => {
    const next = words[place + 1]?.word ?? ".";
    if (PICTURE.test(lemma) && words.slice(place).some((later) => later.lemma === "show")) return true;
    if (DEMONSTRATIVES.has(word) && (word !== "that" || tag === "DET" || place === 0 || next === "."))
      return !WHERE_WE_ARE.has(next) && !/^(?:who|of|that|with)$/.test(next) && words[place - 1]?.word !== "than";
    if (!THIRD_PERSON.has(word) || (place === 0 && hasEmptyIt(text))) return false;
    const isPerson = /^(?:he|him|his|she|her)$/.test(word);
    const mayBeMeant = (noun: Word): boolean => !isPerson || /^\p{Lu}/u.test(noun.text) || TITLES.has(noun.word);
    const nouns = words.slice(0, place).filter((before) => isNoun(before) && !before.time);
    // An object cannot stand for its own clause's subject.
    return !nouns.some(mayBeMeant) || (/^(?:him|them)$/.test(word) && nouns.length < 2);
  });
}
