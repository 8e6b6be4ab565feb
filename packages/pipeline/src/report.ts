import type { Reason, Sentence, Verdict } from "@claims/core";

export interface Claim extends Sentence {
  /** From 0 to 1. It says nothing about truth. */
  checkWorthiness: number;
  checkWorthy: boolean;
  /** The sentence before, where this one opens with a word such as "They" that points back to it. */
  context: string | null;
  /** The words that weighed most. Present when they were asked for. */
  reasons?: Reason[];
  verdict: Verdict;
}

export interface Report {
  source: string;
  headline: string | null;
  text: string;
  sentenceCount: number;
  detector: { name: string; version: string; threshold: number };
  /** Best first. */
  claims: Claim[];
}
