import { at, type Candidate, type ClaimToVerify, type Evidence, type TaskOptions, words } from "@claims/core";
import type { Entailment } from "./entailment.ts";
import { isSameOccasion } from "./passages/anchors.ts";
import { differences, plainClaim, stems } from "./passages/differences.ts";
import { withoutNegation } from "./passages/marks.ts";
import { withPlainAmounts } from "./passages/quantities.ts";

const LEAST_SIMILARITY = 0.6;
/** Each claim must entail the other at least this surely. */
const MUTUAL_ENTAILMENT = 0.9;

/** Equal when two claims differ in nothing but spelling: in case, punctuation, or how their amounts are written. */
function wording(plain: string): string {
  return words(plain)
    .filter((word) => !/^(?:\d.*|[$%]|percent|dollars|thousand|million|billion|trillion)$/.test(word))
    .join(" ");
}

/** A claim in the forms in which it is compared. */
export interface Wordings {
  plain: string;
  spelling: string;
  /** Equal for a claim and its negation. */
  affirmed: string;
}

export function wordingsOf(text: string): Wordings {
  const plain = withPlainAmounts(plainClaim(text));
  return { plain, spelling: wording(plain), affirmed: String(stems(withoutNegation(plain))) };
}

/** Whether a fact-check is of this very claim, of its negation, or of something else. */
export async function relateFactCheck(
  claim: ClaimToVerify & Wordings,
  checked: Candidate,
  entailment: Entailment,
  options: TaskOptions,
): Promise<Evidence["relation"]> {
  const { plain: theirs, spelling, affirmed } = wordingsOf(checked.quote);
  const [own, isSpelledAlike, isAffirmedAlike] = [
    claim.plain,
    claim.spelling === spelling,
    claim.affirmed === affirmed,
  ];
  const isNear = checked.similarity >= LEAST_SIMILARITY;
  if (!(isNear || isSpelledAlike || isAffirmedAlike) || !isSameOccasion(claim, checked, [own, theirs]))
    return "related";
  const isRepeat = words(own).join() === words(theirs).join() && /-\d/.test(own) === /-\d/.test(theirs);
  const found = isRepeat ? [] : differences(own, theirs);
  if (found.length > 0) return String(found) === "polarity" && isAffirmedAlike ? "opposite" : "related";
  if (isSpelledAlike) return "same";
  if (!isNear) return "related";
  const odds = await entailment.judge(
    [
      [own, theirs],
      [theirs, own],
    ],
    options,
  );
  return Math.min(at(odds, 0).entailment, at(odds, 1).entailment) >= MUTUAL_ENTAILMENT ? "same" : "related";
}
