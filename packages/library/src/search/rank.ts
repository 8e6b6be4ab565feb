import { textKey } from "@claims/core";
import type { Query } from "./query.ts";
import type { CommonTerms, Rarity } from "./rarity.ts";
import type { Retrieved } from "./retriever.ts";
import { type Signals, signalsFor } from "./signals.ts";

export type Weights = Partial<Record<keyof Signals, number>>;

/** See model/README.md. */
export interface RankingModel {
  /** Orders a claim's candidates. */
  order: Weights;
  /** Says whether a candidate is likely to be a check of the claim. */
  gate: { weights: Weights; threshold: number };
  commonTerms: CommonTerms;
}

export interface Ranked extends Retrieved {
  signals: Signals;
  score: number;
  isLikelyCheck: boolean;
}

/** Nothing this far from a claim and from all its statements is a check of it, whoever made it and when. */
export const LEAST_COSINE_OF_CHECK = 0.4;
/** An entry that is nearly word for word the claim, or one of its statements, is among those that a verifier reads. */
const NEARLY_EQUAL = { overlap: 0.75, amongFirst: 8 };
const EXACT_REPEAT_LEAD = 100;

const isNearlyEqual = (signals: Signals): boolean => signals.overlap >= NEARLY_EQUAL.overlap;

function weighted(signals: Signals, weights: Weights): number {
  let total = 0;
  for (const name in weights) total += (weights[name as keyof Signals] ?? 0) * signals[name as keyof Signals];
  return total;
}

function withNearlyEqualKept(ranked: Ranked[]): Ranked[] {
  const kept = ranked
    .toSorted((a, b) => Number(isNearlyEqual(b.signals)) - Number(isNearlyEqual(a.signals)))
    .slice(0, NEARLY_EQUAL.amongFirst);
  return ranked.toSorted((a, b) => Number(kept.includes(b)) - Number(kept.includes(a)));
}

/** A shortlist with each candidate judged, best first. */
export function rank(query: Query, shortlist: Retrieved[], { order, gate }: RankingModel, rarity: Rarity): Ranked[] {
  if (shortlist.length === 0) return [];
  const signalsOf = signalsFor(query, rarity);
  const key = textKey(query.text);
  const judged = shortlist.map((candidate): Ranked => {
    const { entry, bestCosine } = candidate;
    const signals = signalsOf(candidate);
    const isExactRepeat = isNearlyEqual(signals) && textKey(entry.quote) === key;
    return {
      ...candidate,
      signals,
      score: weighted(signals, order) + (isExactRepeat ? EXACT_REPEAT_LEAD : 0),
      isLikelyCheck:
        entry.kind === "fact-check" &&
        bestCosine >= LEAST_COSINE_OF_CHECK &&
        weighted(signals, gate.weights) >= gate.threshold,
    };
  });
  return withNearlyEqualKept(judged.sort((a, b) => b.score - a.score));
}
