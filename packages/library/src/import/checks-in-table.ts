import { type Span, textKey } from "@claims/core";
import type { Check } from "./checks-in-text.ts";
import { COLUMNS, MAY_HOLD_RATINGS } from "./columns.ts";
import { isRating } from "./rating-words.ts";

const CLAIM_HEADS = [...COLUMNS.claim, "claims", "the claim", "myths", "rumour", "rumor", "fiction"];
const RULING_HEADS = [...COLUMNS.rating, ...MAY_HOLD_RATINGS, "fact", "facts", "reality"];

/** The checks in a document's table whose header names a claim and a ruling, one for each row. */
export function checksInTable([header = [], ...rows]: string[][], { start, end }: Span): Check[] {
  const columnOf = (names: readonly string[]): number =>
    names.map((name) => header.map(textKey).indexOf(textKey(name))).find((column) => column >= 0) ?? -1;
  const claimAt = columnOf(CLAIM_HEADS);
  const rulingAt = columnOf(RULING_HEADS);
  const claimantAt = columnOf(COLUMNS.claimant);
  if (claimAt < 0 || rulingAt < 0) return [];
  return rows.map((cells) => {
    const rating = [cells[rulingAt] ?? ""].find((ruling) => cells.length === header.length && isRating(ruling));
    const claim = cells[claimAt] ?? "";
    return { start, end, claim, rating, claimant: cells[claimantAt], form: rating ? "rating" : "denial" };
  });
}
