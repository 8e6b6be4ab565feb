import type { TaskOptions } from "./task.ts";

/** In characters. A library takes no longer claim, and the entailment model cannot read one. */
export const LONGEST_CLAIM = 5000;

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
  /** Who made the quoted claim, where a fact-check says. */
  claimant?: string;
}

export interface Verdict {
  label: TruthLabel | "unverified";
  basis: "fact-check" | "evidence" | "sentiment" | "none";
  evidence: Evidence[];
}

export interface ClaimToVerify {
  text: string;
  /** Who said it. */
  speaker?: string | null;
  /** When it was said, as YYYY-MM-DD. */
  date?: string | null;
  /** Judge the claim on these passages instead of the verifier's library. */
  evidence?: readonly Passage[];
}

/** What a library holds: a claim that a publisher checked, or a passage of a reference document. */
export interface LibraryEntry extends Passage {
  kind: "fact-check" | "passage";
  title?: string | null;
  claimant?: string | null;
  claimDate?: string | null;
  /** The publisher's numeric rating, from 0 for its worst to 1 for its best. */
  stars?: number | null;
}

export interface Candidate extends LibraryEntry {
  /** From 0 to 1: how near its meaning is to the claim's. */
  similarity: number;
}

export interface SearchOptions extends TaskOptions {
  /** Several times quicker: leave out what is far from the claim in meaning, and do not polish the order. */
  roughly?: boolean;
}

/** Where a verifier looks claims up. */
export interface EvidenceSource {
  /** For each claim, the best `top` candidates, whatever their score. */
  search(claims: readonly string[], top: number, options?: SearchOptions): Promise<Candidate[][]>;
}

export interface Verifier {
  readonly name: string;
  /** One verdict for each claim, in their order. */
  verify(claims: readonly ClaimToVerify[], options?: TaskOptions): Promise<Verdict[]>;
  /** Present where the verifier holds native memory. */
  dispose?(): void;
}

export function unverified(): Verdict {
  return { label: "unverified", basis: "none", evidence: [] };
}
