import type { Document } from "./document.ts";
import type { TaskOptions } from "./task.ts";

/** Scores how much each sentence deserves a fact-check. A score says nothing about truth. */
export interface Detector {
  readonly name: string;
  readonly version: string;
  /** A sentence is check-worthy from this score up. */
  readonly threshold: number;
  /** One score from 0 to 1 for each of the document's sentences, in their order. */
  score(document: Document, options?: TaskOptions): Promise<number[]>;
  /** Present where the detector holds native memory. */
  dispose?(): void;
}

export interface LabelledSentence {
  text: string;
  checkWorthy: boolean;
}
