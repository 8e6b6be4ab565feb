import { at, range } from "@claims/core";
import { type Amount, amountOf, type Holds } from "../figures/amount.ts";
import { checkLevel } from "../figures/sums/check-series.ts";
import { checkAmount } from "../figures/sums/difference.ts";
import { together } from "../figures/sums/outcome.ts";
import type { Figure } from "../parse/figures.ts";
import type { Parse, Term } from "../parse/parse.ts";

/** A claim with the passage's figures in place of its own. If the passage entails that, they are the counterparts. */
export interface Restatement {
  text: string;
  /** Whether the claim's own figures are an honest way to say the passage's. */
  holds: Holds;
  working: string;
}

const MOST_RESTATEMENTS = 3;
/** A figure that is further from the claim's than this factor is of something else. */
const FARTHEST = 10;
/** Up to this, a count may be of things that a passage lists, or counts in another way. */
const FEW = 10;

export const amountsIn = ({ terms }: Parse): Term[] =>
  terms.filter(({ figure, time }) => figure && !time && figure.unit !== "th");

const amountAt = ({ figure, text }: Term): Amount => amountOf(figure as Figure, text);
const isFew = ({ figure }: Term): boolean =>
  figure?.unit === "" && figure.bound === "exactly" && Number.isInteger(figure.value) && figure.value <= FEW;

/** Whether some figure of the passage, of whatever, bears out each of the claim's. */
export function hasItsAmounts(claim: Parse, passage: Parse): boolean {
  const stated = amountsIn(passage).map(amountAt);
  return amountsIn(claim).every((term) => isFew(term) || stated.some((other) => checkAmount(amountAt(term), other)));
}

/** The model cannot compare numbers, so it is asked only which of the passage's figures the claim is about. */
export function restatementsOf(claim: Parse, passage: Parse): Restatement[] {
  const isIn = ({ terms }: Parse, term: Term): boolean => terms.some(({ word }) => word === term.word);
  const free = [...new Map(amountsIn(passage).map((term) => [term.word, term])).values()].filter(
    (term) => !isIn(claim, term),
  );
  const choices = amountsIn(claim)
    .filter((term) => !isIn(passage, term) && !isFew(term))
    .sort((a, b) => a.start - b.start)
    .map((own) => {
      const distance = (other: Term): number => Math.abs(Math.log(amountAt(other).value / amountAt(own).value));
      const near = free.filter(
        (other) => other.figure?.unit === own.figure?.unit && distance(other) <= Math.log(FARTHEST),
      );
      return { own, near: near.sort((a, b) => distance(a) - distance(b)) };
    });
  if (choices.some(({ near }) => near.length === 0)) return [];
  // Of several figures, each is tried only with its nearest.
  const count = choices.length > 1 ? 1 : Math.min(MOST_RESTATEMENTS, choices[0]?.near.length ?? 0);
  return range(count).map((rank) => {
    const swaps = choices.map(({ own, near }) => ({ own, other: at(near, rank) }));
    const checks = swaps.map(({ own, other }) => checkLevel(amountAt(own), { amount: amountAt(other) }));
    const { holds, working } = together(checks);
    const text = swaps.reduceRight(
      (rest, { own, other }) => rest.slice(0, own.start) + other.text + rest.slice(own.end),
      claim.text,
    );
    return { text, holds, working: working.join("; ") };
  });
}
