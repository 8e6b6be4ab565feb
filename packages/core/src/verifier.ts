import type { TaskOptions } from "./task.ts";

export const TRUTH_LABELS = ["true", "half-true", "false"] as const;
export type TruthLabel = (typeof TRUTH_LABELS)[number];

/** Quotable text, with what is known of its origin. */
export interface Passage {
  id: string;
  quote: string;
  /** The publisher's own words. */
  rating?: string | null;
  publisher?: string | null;
  url?: string | null;
  date?: string | null;
}

export interface Evidence extends Required<Passage> {
  relation: "same" | "opposite" | "supports" | "refutes" | "related";
  score: number;
}

export interface Verdict {
  label: TruthLabel | "unverified";
  basis: "fact-check" | "evidence" | "sentiment" | "none";
  evidence: Evidence[];
}

export interface ClaimToVerify {
  text: string;
  /** Judge the claim on these passages instead of the verifier's library. */
  evidence?: readonly Passage[];
}

export interface Verifier {
  readonly name: string;
  /** One verdict for each claim, in their order. */
  verify(claims: readonly ClaimToVerify[], options?: TaskOptions): Promise<Verdict[]>;
}

export function unverified(): Verdict {
  return { label: "unverified", basis: "none", evidence: [] };
}
