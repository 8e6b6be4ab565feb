import type { ClaimToVerify, LibraryEntry } from "@claims/core";
import type { Parse } from "../parse/parse.ts";
import { dayOf } from "../parse/periods.ts";
import { pointsOutside, speaksOfHere, speaksOfListener, speaksOfOwnSide, speaksOfSpeaker } from "./anchors.ts";
import { daysOfSameWindow, isOfClosedPeriod, mayBeOfNature } from "./lasting.ts";
import { namesItsSubject } from "./named-subject.ts";
import { isSamePerson } from "./same-person.ts";

/** About a month. */
const MOST_DAYS_APART = 31;

/** A claim's occasion beside that of a checked claim. */
export interface Occasions {
  isSameSpeaker: boolean;
  /** When the checked claim was made, or else when it was checked. */
  checkedOn: Temporal.PlainDate | undefined;
  /** Undefined where either day is unknown. */
  daysApart: number | undefined;
  /** Whether they are known to be within about a month. */
  isRecent: boolean;
  /** Whether one person said both within about a month. */
  isSameSpell: boolean;
}

export function checkedDate({ claimDate, date }: LibraryEntry): string | undefined {
  return [claimDate, date].find((each) => dayOf(each)) ?? undefined;
}

export function occasionsOf(claim: ClaimToVerify, checked: LibraryEntry): Occasions {
  const checkedOn = dayOf(checkedDate(checked));
  const now = dayOf(claim.date);
  const daysApart = checkedOn && now && Math.abs(now.since(checkedOn).days);
  // "Facebook user" is one person only on the day of the post.
  const isSameSpeaker =
    isSamePerson(claim.speaker, checked.claimant) ||
    (daysApart === 0 && Boolean(claim.speaker) && claim.speaker === checked.claimant);
  const isRecent = daysApart !== undefined && daysApart <= MOST_DAYS_APART;
  return { isSameSpeaker, checkedOn, daysApart, isRecent, isSameSpell: isSameSpeaker && isRecent };
}

/** Whether a rating of these words on one occasion holds for them on the other. What is unknown counts against it. */
export async function ratingCarries(
  checked: Parse,
  { isSameSpeaker, isSameSpell, daysApart, checkedOn }: Occasions,
  isOfNature: (text: string) => Promise<boolean>,
): Promise<boolean> {
  if (isSameSpeaker && daysApart === 0) return true;
  if (pointsOutside(checked) || (daysApart ?? Number.MAX_VALUE) > daysOfSameWindow(checked)) return false;
  if (isSameSpell && !speaksOfListener(checked)) return true;
  if (speaksOfOwnSide(checked) || speaksOfHere(checked) || (speaksOfSpeaker(checked) && !isSameSpeaker)) return false;
  const isOwnRecord = checked.terms[0]?.word === "i";
  if (!speaksOfListener(checked) && (isOwnRecord || namesItsSubject(checked)) && isOfClosedPeriod(checked, checkedOn))
    return true;
  return !speaksOfSpeaker(checked) && mayBeOfNature(checked) && isOfNature(checked.text);
}
