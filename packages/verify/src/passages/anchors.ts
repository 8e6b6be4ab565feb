import { pointsBack } from "@claims/core";
import { anyOf } from "../parse/any-of.ts";
import { names } from "./names.ts";

const SPEAKER_WORD = new RegExp(
  `${anyOf("I [Mm]y [Mm]e [Ww]e [Oo]ur us [Hh]ere [Tt]his_(?:state|city|town|county|country|nation|administration|government|district)")}`,
);
const UNNAMED_PLACE_OR_OFFICE = new RegExp(
  anyOf(
    "the_(?:president|governor|mayor|senator|minister|government|administration|council|state|city|town|county|country|nation)",
  ),
  "i",
);
const UNNAMED_PERSON = /\b(?:he|she|his|her|him|you|your)\b/i;
const UNNAMED_THING =
  /\b(?:this|that|these|those) (?:bill|law|plan|budget|deal|policy|program|programme|measure|proposal|photo\w*|video|image|picture|man|woman|guy)\b|\b(?:photo\w*|video|image|picture) shows\b/i;

/** Whether a claim leaves it to the listener who or what it is about. */
export function isUnanchored(plain: string): boolean {
  const person = UNNAMED_PERSON.exec(plain);
  const isNamedFirst =
    person &&
    (names(plain.slice(0, person.index)).length > 0 ||
      /^(?!The|An?|If|When|In|Under)\p{Lu}\p{Ll}+ /u.test(plain.slice(0, person.index)));
  return (
    pointsBack(plain) || UNNAMED_THING.test(plain) || (person !== null && (!isNamedFirst || /^you/i.test(person[0])))
  );
}

export function dependsOnSpeaker(plain: string): boolean {
  return SPEAKER_WORD.test(plain) || (UNNAMED_PLACE_OR_OFFICE.test(plain) && names(plain).length === 0);
}
