import { at } from "@claims/core";
import { isVerb, type Word } from "./tag.ts";
import { SET_PHRASES } from "./thesaurus.ts";
import { tokenize } from "./tokenize.ts";

/** Turns of phrase, and the plainer words that they are compared as. */
const REWORDINGS = Object.entries({
  "be unable to": "can not",
  "be able to": "can",
  "be going to": "will",
  "not a single": "no",
  "not one": "no",
  "not any": "no",
  "not ever": "never",
  "no one": "nobody",
  "than it does": "than",
  "than they do": "than",
  "than it did": "than",
  "than they did": "than",
  "than it is": "than",
  "than it was": "than",
  "than there are": "than",
  "than there were": "than",
  "because of": "through",
  "due to": "through",
  "owing to": "through",
  "as a result of": "through",
  "prior to": "before",
  "a total of": "",
  "right now": "",
  "at the moment": "",
  "at present": "",
  "in order to": "to",
  "back in": "in",
  "the majority of": "most",
  "a majority of": "most",
  "located in": "in",
  "situated in": "in",
  "located at": "at",
  "located on": "on",
  "situated on": "on",
  "as well as": "and",
  "along with": "with",
  "together with": "with",
  "all of the": "all",
  "all of": "all",
  "per capita": "per person",
  "per head": "per person",
  "in half": "by half",
  halve: "fall by half",
  annually: "per year",
  ...Object.fromEntries(
    ["hour", "day", "week", "month", "year"].flatMap((span) => [
      [`every ${span}`, `per ${span}`],
      [`each ${span}`, `per ${span}`],
    ]),
  ),
}).map(([from, to]) => ({ from: tokenize(from).map(({ word }) => word), to: tokenize(to) }));

const REWORDINGS_BY_START = Map.groupBy(REWORDINGS, ({ from }) => at(from, 0));
const PHRASES_BY_START = Map.groupBy(SET_PHRASES, (phrase) => at(phrase, 0));

function standsAt(phrase: readonly string[], words: readonly Word[], place: number): boolean {
  return phrase.every((part, index) => words[place + index]?.word === part || words[place + index]?.lemma === part);
}

const startingWith = <Entry>(table: Map<string, Entry[]>, { word, lemma }: Word): Entry[] =>
  table.get(word) ?? table.get(lemma) ?? [];

/** Whether "a" stands for "per", as in "$11 an hour". */
function meansPer(words: readonly Word[], place: number): boolean {
  const before = words.slice(Math.max(0, place - 5), place);
  const isRate =
    /^an?$/.test(at(words, place).word) && /^(?:hour|day|week|month|year)$/.test(words[place + 1]?.word ?? "");
  return isRate && before.some(({ figure }) => figure) && !/^(?:ADP|VERB|AUX)$/.test(before.at(-1)?.tag ?? "");
}

/** The words with each set phrase, such as "took on", as one, and with turns of phrase made plain. They keep their places in the text. */
export function plainWords(words: readonly Word[], text: string): Word[] {
  const plain: Word[] = [];
  for (let place = 0; place < words.length; place++) {
    const first = at(words, place);
    // "Was unable to" and "was going to" are about the past, as "cannot" and "will" are not.
    const rewording = startingWith(REWORDINGS_BY_START, first).find(
      ({ from }) => standsAt(from, words, place) && !/^w(?:as|ere)$/.test(first.word),
    );
    const phrase =
      rewording?.from ?? startingWith(PHRASES_BY_START, first).find((each) => standsAt(each, words, place));
    if (!phrase) {
      const isShare = plain.at(-1)?.figure?.unit === "%" && /\bin\b|out of|^half$/i.test(plain.at(-1)?.text ?? "");
      // "One in four adults" is "a quarter of adults".
      if (isShare && /^(?:NOUN|PROPN|ADJ|DET)$/.test(first.tag))
        plain.push({ ...first, word: "of", lemma: "of", tag: "ADP", isName: false });
      plain.push(meansPer(words, place) ? { ...first, word: "per", lemma: "per", tag: "ADP" } : first);
      continue;
    }
    place += phrase.length - 1;
    const { end } = at(words, place);
    const whole = { ...first, end, text: text.slice(first.start, end) };
    // A verb shows its tense in its first word, and a noun its number in its last.
    const inflected = isVerb(first) ? first : at(words, place);
    if (!rewording)
      plain.push({ ...whole, tag: inflected.tag, word: inflected.word, lemma: phrase.join("_"), figure: undefined });
    else
      for (const [index, { word, figure }] of rewording.to.entries()) {
        const isItsVerb = index === 0 && first.lemma === "halve";
        plain.push({
          ...whole,
          word: isItsVerb ? first.word : word,
          lemma: word,
          figure,
          tag: isItsVerb ? "VERB" : "X",
          isName: false,
        });
      }
  }
  return plain;
}
