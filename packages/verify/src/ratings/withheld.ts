import type { ClaimToVerify, Difference, Doubt, LibraryEntry } from "@claims/core";
import { checkedDate, type Occasions } from "../occasion/rating-carries.ts";

// Why an earlier check gives no label, each in one line.

export const OTHER_WORDS =
  "No label, because the words differ from those that were rated. Read the check to see whether it applies.";
export const UNPROVEN_WORDS = "No label, because the two wordings could not be shown to mean the same.";
const UNCLEAR_SUBJECT =
  "No label, because the words do not say who, what or which days are meant. Only the same speaker on the same day would give one.";

const DOUBTS: Record<Doubt, string> = {
  asked: "the speaker asks this and does not assert it",
  reported: "the speaker may only be reporting what others say",
  supposed: "the speaker may only be supposing this",
  denied: "the speaker may be quoting this in order to deny it",
  limited: "the speaker goes on to qualify it",
  guessed: "a pronoun in it could stand for something else",
};

export function notAsserted(doubt: Doubt | undefined): string {
  return `No label, because ${doubt ? DOUBTS[doubt] : "the words around it suggest that the speaker may not be asserting it"}.`;
}

export function ofAnotherScene(name: string): string {
  return `No label, because the words around it (“${name}”) may give it another place, time or subject than the rated claim had.`;
}

/** What would have let the rating carry. */
export function notCarried({ speaker, date }: ClaimToVerify, { claimant }: LibraryEntry, occasions: Occasions): string {
  const { isSameSpeaker, checkedOn, daysApart, isSameSpell } = occasions;
  if (isSameSpell) return UNCLEAR_SUBJECT;
  if (!claimant || !checkedOn)
    return `No label, because the check does not say ${claimant ? "when the claim was made" : "who made the claim"}. It would carry for the same speaker within a month.`;
  const unknown = [!speaker && "speaker", !date && "date"].filter(Boolean);
  const rulesOut = (speaker && !isSameSpeaker) || (daysApart !== undefined && speaker);
  const reason =
    unknown.length > 0 && !rulesOut
      ? `the ${unknown.join(" and the ")} ${unknown.length > 1 ? "are" : "is"} unknown`
      : "this can change with the time or the place";
  return `No label, because ${reason}. The rating would carry if ${claimant} said this within a month of ${checkedOn}.`;
}

/** How the two occasions are known to differ. */
export function occasionDifferences(
  { speaker, date }: ClaimToVerify,
  checked: LibraryEntry,
  { isSameSpeaker, isRecent }: Occasions,
): Difference[] {
  const then = checkedDate(checked);
  const differences: Difference[] = [];
  if (speaker && checked.claimant && !isSameSpeaker)
    differences.push({ kind: "speaker", ours: speaker, theirs: checked.claimant });
  if (date && then && !isRecent) differences.push({ kind: "date", ours: date, theirs: then });
  return differences;
}
