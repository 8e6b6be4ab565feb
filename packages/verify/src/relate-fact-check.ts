import { at, type Candidate, type ClaimToVerify, type Evidence, type TaskOptions, words } from "@claims/core";
import { differences, plainClaim, stems } from "./compare/differences.ts";
import { withoutNegation } from "./compare/marks.ts";
import { withPlainAmounts } from "./compare/quantities.ts";
import type { Entailment } from "./entailment.ts";
import { isSameOccasion } from "./occasion.ts";

const LEAST_SIMILARITY = 0.6;
/** Each claim must entail the other at least this surely. */
const MUTUAL_ENTAILMENT = 0.9;

/** Equal when two claims differ in nothing but spelling: in case, punctuation, or how their amounts are written. */
function wording(plain: string): string {
  return words(plain)
    .filter((word) => !/^(?:\d.*|[$%]|percent|dollars|thousand|million|billion|trillion)$/.test(word))
    .join(" ");
}

/** Whether a fact-check is of this very claim, of its negation, or of something else. */
export async function relateFactCheck(
  claim: ClaimToVerify,
  checked: Candidate,
  entailment: Entailment,
  options: TaskOptions,
): Promise<Evidence["relation"]> {
  const [own, theirs] = [withPlainAmounts(plainClaim(claim.text)), withPlainAmounts(plainClaim(checked.quote))];
  const isRepeat = words(own).join() === words(theirs).join() && /-\d/.test(own) === /-\d/.test(theirs);
  const found = isRepeat ? [] : differences(own, theirs);
  if (!isSameOccasion(claim, checked, [own, theirs])) return "related";
  if (String(found) === "polarity")
    return String(stems(withoutNegation(own))) === String(stems(withoutNegation(theirs))) ? "opposite" : "related";
  if (found.length > 0) return "related";
  if (wording(own) === wording(theirs)) return "same";
  if (checked.similarity < LEAST_SIMILARITY) return "related";
  const odds = await entailment.judge(
    [
      [own, theirs],
      [theirs, own],
    ],
    options,
  );
  return Math.min(at(odds, 0).entailment, at(odds, 1).entailment) >= MUTUAL_ENTAILMENT ? "same" : "related";
}
