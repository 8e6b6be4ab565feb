import { contentWords, pointsBack } from "@claims/core";
import { surnameOf } from "../occasion/same-person.ts";
import { anyOf } from "../parse/any-of.ts";
import { tokenize } from "../parse/tokenize.ts";
import { EMPHASIS, PREPOSITIONS } from "../parse/word-classes.ts";

/** One saying of a claim. */
export interface Sighting {
  statement: string;
  speaker: string | null;
  date: string | null;
  source: string;
}

const OF_SPEAKER = new RegExp(
  anyOf("I [Mm]y [Mm]e [Ww]e [Oo]ur us [Tt]his_(?:country|nation|administration|government)"),
);
/** What only one document can say the meaning of. */
const OF_DOCUMENT = new RegExp(
  `${anyOf("here your? him them (?:this|these)(?!_(?:country|nation|administration|government|year|month|week)) (?:that|those)_(?:bill|law|plan|budget|deal|policy|program\\w*|people)")}|^[^\\p{Lu}]*.[^\\p{Lu}]*\\b(?:s?he|his|her)\\b`,
  "u",
);

/**
 * A key that a claim's repeats share, found without parsing: its words and figures in any order, and whoever or whatever
 * document gives its "I" or "here" a meaning. `isPersonal` says that the speakers must be one person too.
 */
export function repeatKey({ statement, speaker, source }: Sighting): { key: string; isPersonal: boolean } {
  const words = tokenize(statement).flatMap(({ word, figure }) =>
    figure ? word : EMPHASIS.has(word) || PREPOSITIONS.has(word) || word === "'s" ? [] : contentWords(word),
  );
  const isOfSpeaker = OF_SPEAKER.test(statement);
  const isOfDocument =
    pointsBack(statement) ||
    OF_DOCUMENT.test(statement) ||
    /^(?:Here|Your?|This|These)\b(?! (?:country|year|month|week))/.test(statement);
  const isPersonal = isOfSpeaker || isOfDocument;
  const scope = [isPersonal && surnameOf(speaker), (isOfDocument || (isOfSpeaker && !speaker)) && source];
  return { key: [...scope, ...words.sort()].join("\n"), isPersonal };
}
