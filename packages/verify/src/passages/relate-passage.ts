import { type Candidate, type Evidence, plainTypography } from "@claims/core";
import { splitSentences } from "@claims/core/sentences";
import type { Odds } from "../entailment.ts";
import { anyOf } from "../parse/any-of.ts";
import { plainClaim, stems } from "./differences.ts";
import { marks, withoutNegation } from "./marks.ts";
import { missingNames, names, withPlainNames } from "./names.ts";
import { isYear, type Quantity, quantities } from "./quantities.ts";

export interface Standard {
  /** The entailment model is asked only about what is this near. */
  similarity: number;
  /** How sure it must be, either way. */
  certainty: number;
  /** Whether the passage must show, by its words and names, that it is about the claim's subject. */
  mustNameSubject: boolean;
}

/** For evidence that came with the claim. Chosen by cross-validation on the tuning half of Fool Me Twice. */
export const GIVEN_EVIDENCE: Standard = { similarity: 0.2, certainty: 0.91, mustNameSubject: false };
/** A search returns its nearest passages whether or not any is about the claim. */
export const FOUND_PASSAGE: Standard = { similarity: 0.5, certainty: 0.91, mustNameSubject: true };

/** Up to this, a count may be borne out by a list of the things themselves. */
const FEW = 10;
/** A passage may repeat a claim only to deny it, and the model then sees the claim stated. */
const CASTS_DOUBT = new RegExp(
  `${anyOf("false(?:ly)? untrue myths? hoax(?:es)? rumou?rs? fake fabricat\\w+ misquot\\w+ debunk\\w* baseless unfounded den(?:y|ies|ied) alleg\\w+ no_(?:evidence|proof|record|answer)")}|(?:^|[.?] )no\\b(?:[.,]|$)`,
  "i",
);
const QUESTION = /\?["”']?$|^(?:Did|Does|Is|Are|Was|Were|Has|Have) /;
const ROUGHLY = 0.1;
const AMOUNT_WORD = /^(?:%|percent|dollar|point|time|million|billion|trillio|thousan|hundred)$/;

/** A question asserts nothing, yet the entailment model takes "Did X happen?" for a statement that it did. */
export function withoutQuestions(passage: string): string {
  const sentences = /\?|\b(?:Did|Does|Is|Are|Was|Were|Has|Have) /.test(passage)
    ? splitSentences(passage).map(({ start, end }) => passage.slice(start, end))
    : [passage];
  return sentences.filter((sentence) => !QUESTION.test(sentence)).join(" ");
}

function bearsOut(stated: Quantity, { value, unit, bound }: Quantity): boolean {
  if (stated.unit !== unit && stated.unit !== "" && unit !== "") return false;
  if (bound === "about") return Math.abs(stated.value - value) <= ROUGHLY * value;
  if (bound === "exactly") return stated.value === value && /exactly|about/.test(stated.bound);
  if (stated.value === value) return stated.bound === bound;
  return bound === "above"
    ? stated.value > value && stated.bound !== "below"
    : stated.value < value && stated.bound !== "above";
}

/** What a claim is about: its words, less those that say how much, which way or whether. */
function subjectOf(claim: string): string[] {
  const kept = withoutNegation(claim)
    .split(" ")
    .filter((word) => quantities(word).length === 0 && marks(word).length === 0);
  return stems(kept.join(" ")).filter((stem) => !AMOUNT_WORD.test(stem));
}

/** A passage that has other names and none of the claim's is about them. */
function isAboutOthers(claim: string, quote: string, { mustNameSubject }: Standard): boolean {
  const missing = missingNames(claim, quote).length;
  if (missing === 0 || missing < names(claim).length || missingNames(quote, claim).length === 0) return false;
  // Another name may be the very contradiction ("born in Waco"), but not where it says whose figure or vote this is.
  const isMeasured =
    quantities(claim).some((amount) => !isYear(amount)) || marks(claim).some((mark) => mark.startsWith("direction"));
  return mustNameSubject || isMeasured;
}

/** The claim's amounts that the passage does not bear out. */
function unmetAmounts(claim: string, stated: readonly Quantity[]): Quantity[] {
  const decades = [...claim.matchAll(/\b(\d{3}0)'?s\b/g)].map((match) => Number(match[1]));
  return quantities(claim).filter((amount) => {
    const isInDecade = ({ value }: Quantity): boolean =>
      decades.includes(amount.value) && value - (value % 10) === amount.value;
    return !stated.some((other) => bearsOut(other, amount) || isInDecade(other));
  });
}

/** Whether a passage supports a claim, refutes it, or is only about the same thing. */
export function relatePassage(
  claimText: string,
  passage: Candidate,
  odds: Odds,
  standard: Standard,
): Evidence["relation"] {
  const [claim, quote] = [plainClaim(claimText), withPlainNames(plainTypography(passage.quote))];
  if (isAboutOthers(claim, quote, standard)) return "related";

  const [claimed, stated] = [quantities(claim), quantities(quote)];
  const unmet = unmetAmounts(claim, stated);
  const isListed = ({ value, unit }: Quantity): boolean =>
    !standard.mustNameSubject &&
    value <= FEW &&
    /^(?:th)?$/.test(unit) &&
    stated.every((other) => isYear(other) || other.unit !== unit);
  const isDoubted = CASTS_DOUBT.test(quote) && !CASTS_DOUBT.test(claim);
  if (odds.entailment >= standard.certainty && unmet.every(isListed) && !isDoubted) return "supports";

  const periods = (text: string): string[] => marks(text).filter((mark) => mark.startsWith("period"));
  const isOfAnotherPeriod =
    periods(claim).some((period) => !periods(quote).includes(period)) ||
    (unmet.some(isYear) && claimed.some((amount) => !isYear(amount)));
  // The model also takes an amount for a contradiction of the same amount in another spelling.
  const isBorneOut =
    claimed.length > 0 &&
    unmet.length === 0 &&
    String(marks(claim)) === String(marks(quote)) &&
    claim === withoutNegation(claim) &&
    quote === withoutNegation(quote);
  const [subject, quoted] = [subjectOf(claim), new Set(stems(quote))];
  const isOnSubject = !standard.mustNameSubject || (subject.length > 0 && subject.every((stem) => quoted.has(stem)));
  return odds.contradiction >= standard.certainty && isOnSubject && !isOfAnotherPeriod && !isBorneOut
    ? "refutes"
    : "related";
}
