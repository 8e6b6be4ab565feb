import type { Surroundings } from "@claims/core";
import { parse } from "../../parse/parse.ts";
import { doubtAbout } from "../../statements/stance.ts";
import { type Mention, mentionsOf } from "../subject.ts";
import { NOT_A_FINDING } from "../vocabulary.ts";

const ATTRIBUTED =
  /, [^,]{1,40} (?:added|adds|reported|reports|estimates|estimated|stated|states|announced|warned|noted)\.?$/;
const TAKES_BACK =
  /\b(?:revised|corrected|withdrawn|superseded|overstated|understated|error|unreliable|disputed?|rejects?|cannot be (?:verified|confirmed))\b/i;
const NARROWS = /\b(?:only|exclud\w+|except|not (?:include|cover|count)|leaves? out)\b/i;
const REMARKS_ON_WORDS = /\b(?:in fact|actually|claim|statement|true|correct\w*|wrong|sorry|mean)\b/i;
const ABOUT_THE_LAST = /^(?:this|that|these|it|however|but|the (?:figure|total|data|number|estimate)s?)\b/i;

/** The words by which a text forecasts, plans or reports. */
export function statusWordsIn(text: string): Mention[] {
  return mentionsOf(parse(text).words).filter(({ key, isName }) => NOT_A_FINDING.has(key) && !isName);
}

/** Whether a document stands by a sentence, by all that is around it. */
export function standsBy(sentence: string, { before, after }: Surroundings): boolean {
  const [next = ""] = after;
  // "Among the young it was 14%" and "False alarms rose by 4%" add a figure, and say nothing of the one before.
  const isNewFigure = /\d/.test(next) && !ABOUT_THE_LAST.test(next) && !REMARKS_ON_WORDS.test(next);
  if (doubtAbout(sentence, { before, lead: "", tail: "", after: isNewFigure ? [] : after })) return false;
  const isQualified = ABOUT_THE_LAST.test(next) && (TAKES_BACK.test(next) || NARROWS.test(next));
  const isOthers = /^(?:this|that|these) (?:is|was|are|were)\b(?!.*\d)/i.test(next) && statusWordsIn(next).length > 0;
  return !isQualified && !isOthers && !ATTRIBUTED.test(sentence);
}
