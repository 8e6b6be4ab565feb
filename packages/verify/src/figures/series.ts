import type { Amount } from "./amount.ts";
import type { Assertion } from "./assertion.ts";
import type { Period } from "./period.ts";

export interface Point {
  period?: Period;
  amount: Amount;
}

/** What a source gives for one measure of one population in one place. */
export interface Series {
  /** What the working calls it. */
  name: string;
  /** From the earliest to the latest. */
  points: Point[];
  /** Changes, streaks and records that the source states in so many words. */
  stated: Omit<Assertion, "subject">[];
}
