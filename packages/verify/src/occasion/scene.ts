import type { Parse } from "../parse/parse.ts";
import { tag } from "../parse/tag.ts";
import { MONTHS, TITLES, WEEKDAYS } from "../parse/word-classes.ts";
import { isCommonWord } from "../parse/wordnet.ts";
import type { Setting } from "../statements/stance.ts";
import { speaksOfHere, speaksOfOwnSide, speaksOfSpeaker } from "./anchors.ts";
import { isProperName } from "./named-subject.ts";

const OTHER_TIME = /\b(?:(?:1[89]|20)\d\ds?|\S+ (?:years|decades?) ago|back then|in those days)\b/i;
/** "Now, the subway.", "Among veterans it is worse.", "Young people are struggling: …". */
const NEW_TOPIC =
  /^(?:now(?:,| to| for| consider)|then there(?: is|['’]s)|as for|what about|turning to|among|for) (?!me\b|us\b|years\b|[Ii]\b|we\b|let\b)[^,.]{3,30}|\b(?:worse|better|different) (?:in|for|among) [^,.]{3,30}|^\p{L}+ (?:people|families|women|men|workers|children|voters|households|graduates)(?= (?:are|have) )/iu;
/** Someone who is spoken to, or the place where the speaker stands. */
const NO_SCENE = /(?<=, )\p{Lu}\p{L}+(?=[,.!?])|\b[Hh]ere in(?: \p{Lu}\p{L}+)+/gu;

/** The first name in a text that may be a place's. */
function placeIn(text: string): string | undefined {
  const words = tag(text.replace(NO_SCENE, ""));
  return words.find(({ text, word, lemma, isName, tag }, place) => {
    const isTitled = words.slice(Math.max(0, place - 2), place + 1).some((each) => TITLES.has(each.word));
    const opensWithName =
      place === 0 && /^\p{Lu}/u.test(text) && /^(?:NOUN|PROPN|X)$/.test(tag) && word === lemma && !isCommonWord(word);
    return (isName || opensWithName) && !isTitled && !MONTHS.includes(word) && !WEEKDAYS.includes(word);
  })?.text;
}

/**
 * The place, time or group that the speaker has just turned to, as in "Look at Texas.", where the statement names none
 * of its own. The same words may then be about something else than when they were checked.
 */
export function sceneOf({ before, lead, after }: Setting, parse: Parse): string | undefined {
  const nearest = [lead, before.at(-1) ?? ""];
  const isPlaced =
    parse.terms.some(isProperName) || speaksOfSpeaker(parse) || speaksOfOwnSide(parse) || speaksOfHere(parse);
  const isUndated =
    parse.words.some(({ word }) => /^(?:was|were|had)$/.test(word)) && !parse.terms.some(({ time }) => time);
  const pointingBack = after.slice(0, 1).filter((next) => /^(?:that|this)\b/i.test(next));
  const scenes = [
    ...(isPlaced
      ? []
      : [
          ...[...nearest, before.at(-2) ?? "", ...pointingBack].map(placeIn),
          ...nearest.map((text) => NEW_TOPIC.exec(text)?.[0]),
        ]),
    ...(isUndated ? nearest.map((text) => OTHER_TIME.exec(text)?.[0]) : []),
  ];
  return scenes.find((scene) => scene && !parse.text.includes(scene));
}
