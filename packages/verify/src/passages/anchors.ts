import { type ClaimToVerify, type LibraryEntry, pointsBack } from "@claims/core";
import { anyOf } from "../parse/any-of.ts";
import { isSamePerson, names } from "./names.ts";
import { isYear, quantities } from "./quantities.ts";

const DAY = 86_400_000;
/** A fact-check appears within days of the words that it checks. */
const SAME_OCCASION_DAYS = 7;
const STALE_AFTER_DAYS = 365;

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
const SPAN = "(?:\\w+_)?(?:years?|months?|weeks?|days?|decades?|quarters?)";
const YEAR_WORD = new RegExp(
  anyOf(`(?:last|this|next|past|previous)_${SPAN} ago now today currently recently so_far`),
  "i",
);
const DAY_WORD = new RegExp(anyOf("(?:last|this|next)_(?:month|week|night|morning) yesterday tomorrow tonight"), "i");
const PRESENT = new RegExp(
  anyOf("is are has have pays? spends? costs? ranks? leads? makes? earns? gets? lives? owns? owes?"),
  "i",
);
const MEASURED = new RegExp(
  anyOf(
    "\\w{3,}est(?<!interest|protest|arrest|forest|request|invest|suggest) most more less fewer higher lower record rate up down rising falling",
  ),
  "i",
);

function daysBetween(first: string | null | undefined, second: string | null | undefined): number {
  return Math.abs(Date.parse(first ?? "") - Date.parse(second ?? "")) / DAY;
}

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

/** Whether a claim states how things stand, by a measure that moves. */
function isOfChangingQuantity(plain: string): boolean {
  const amounts = quantities(plain);
  const isMeasured = amounts.some((amount) => !isYear(amount)) || MEASURED.test(plain);
  const isClosedPeriod = amounts.some(isYear) && !/\bsince\b/i.test(plain);
  return (
    isMeasured &&
    !isClosedPeriod &&
    (PRESENT.test(plain) ||
      !/\w{2}ed\b|\b(?:was|were|had|did|rose|fell|spent|paid|won|lost|cut|built|went|took|gave|made|said)\b/.test(
        plain,
      ))
  );
}

/**
 * Whether the same words meant the same thing on both occasions. `wordings` are the two claims, made plain. What is
 * unknown counts against it, except that a claim with no date is taken to be today's when judging a rating's age.
 */
export function isSameOccasion(claim: ClaimToVerify, checked: LibraryEntry, wordings: string[]): boolean {
  const then = checked.claimDate ?? checked.date;
  const isSameSpeaker = isSamePerson(claim.speaker, checked.claimant);
  const daysApart = daysBetween(claim.date, then);
  const isSameYear = Boolean(claim.date) && claim.date?.slice(0, 4) === then?.slice(0, 4);
  const isStale = daysBetween(claim.date ?? new Date().toISOString(), then) > STALE_AFTER_DAYS;
  return wordings.every(
    (plain) =>
      (!isUnanchored(plain) || (isSameSpeaker && daysApart <= SAME_OCCASION_DAYS)) &&
      (!dependsOnSpeaker(plain) || isSameSpeaker) &&
      (!YEAR_WORD.test(plain) || isSameYear) &&
      (!DAY_WORD.test(plain) || daysApart <= SAME_OCCASION_DAYS) &&
      !(isStale && isOfChangingQuantity(plain)),
  );
}
