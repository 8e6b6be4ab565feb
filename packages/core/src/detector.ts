import type { Document } from "./document.ts";
import type { TaskOptions } from "./task.ts";

/** A word that made a sentence check-worthy. */
export interface Reason {
  word: string;
  weight: number;
}

/** Scores how much each sentence deserves a fact-check. A score says nothing about truth. */
export interface Detector {
  readonly name: string;
  readonly version: string;
  /** A sentence is check-worthy from this score up. */
  readonly threshold: number;
  /** One score from 0 to 1 for each of the document's sentences, in their order. */
  score(document: Document, options?: TaskOptions): Promise<number[]>;
  /** For each sentence, the words that weighed most, heaviest first. Present where the detector can tell. */
  explain?(sentences: readonly string[], options?: TaskOptions): Promise<Reason[][]>;
  /** Present where the detector holds native memory. */
  dispose?(): void;
}

export interface LabelledSentence {
  text: string;
  checkWorthy: boolean;
}
