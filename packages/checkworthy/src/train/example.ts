import type { LabelledSentence } from "@claims/core";

/** A sentence with a target from 0 to 1 for either judgement, or both. */
export interface Example {
  text: string;
  claim?: number;
  picked?: number;
}

/** What thresholds are chosen on. None of it may be trained on. */
export interface TuningData {
  /** Labelled as claims or not. */
  claims: readonly LabelledSentence[];
  /** Whole transcripts, labelled by what fact-checkers picked. */
  transcripts: readonly (readonly LabelledSentence[])[];
}

export interface TrainingData {
  examples: readonly Example[];
  /** The accurate detector labels these for the fast one. */
  unlabelled: readonly string[];
  tuning: TuningData;
}
