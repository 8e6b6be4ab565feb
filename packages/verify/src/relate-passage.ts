import { type Candidate, type Evidence, plainTypography } from "@claims/core";
import { splitSentences } from "@claims/core/sentences";
import { plainClaim, stems } from "./compare/differences.ts";
import { marks, withoutNegation } from "./compare/marks.ts";
import { missingNames, names, withPlainNames } from "./compare/names.ts";
import { isYear, type Quantity, quantities } from "./compare/quantities.ts";
import type { Odds } from "./entailment.ts";

export interface Standard {
  /** The entailment model sees contradictions in text about something else, so it is asked only about what is near. */
  similarity: number;
  support: number;
  contradiction: number;
  /** The share of the claim's subject words that a refuting passage must have. */
  subject: number;
}

/** For evidence that came with the claim. Chosen on the tuning half of Fool Me Twice. */
export const GIVEN_EVIDENCE: Standard = { similarity: 0.35, support: 0.7, contradiction: 0.99, subject: 0.2 };
/** A search returns its nearest passages whether or not any is about the claim, so they must show that they are. */
export const FOUND_PASSAGE: Standard = { similarity: 0.5, support: 0.9, contradiction: 0.99, subject: 1 };

const ROUGHLY = 0.1;
const AMOUNT_WORD = /^(?:%|percent|dollar|point|time|million|billion|trillio|thousan|hundred)$/;

/** A question asserts nothing, yet the entailment model takes "Did X happen?" for a statement that it did. */
export function withoutQuestions(passage: string): string {
  const sentences = passage.includes("?")
    ? splitSentences(passage).map(({ start, end }) => passage.slice(start, end))
    : [passage];
  return sentences.filter((sentence) => !/\?["”']?$/.test(sentence)).join(" ");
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

/** Whether a passage supports a claim, refutes it, or is only about the same thing. */
export function relatePassage(
  claimText: string,
  passage: Candidate,
  odds: Odds,
  standard: Standard,
): Evidence["relation"] {
  const [claim, quote] = [plainClaim(claimText), withPlainNames(plainTypography(passage.quote))];
  // A passage that has other names and none of the claim's is about them, and settles nothing.
  const missing = missingNames(claim, quote).length;
  if (missing > 0 && missing === names(claim).length && missingNames(quote, claim).length > 0) return "related";

  const [claimed, stated] = [quantities(claim), quantities(quote)];
  const unmet = claimed.filter((amount) => !stated.some((other) => bearsOut(other, amount)));
  if (odds.entailment >= standard.support && unmet.length === 0) return "supports";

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
  const isOnSubject =
    subject.filter((stem) => quoted.has(stem)).length >= Math.max(1, standard.subject * subject.length);
  return odds.contradiction >= standard.contradiction && isOnSubject && !isOfAnotherPeriod && !isBorneOut
    ? "refutes"
    : "related";
}
