import type { LabelledSentence } from "@claims/core";

/** A sentence with a target from 0 to 1 for either judgement, or both. */
export interface Example {
  text: string;
  claim?: number;
  picked?: number;
}

export interface TrainingData {
  examples: readonly Example[];
  /** The teacher labels these for both detectors. */
  unlabelled: readonly string[];
  /** What thresholds are chosen on. None of it may be trained on. */
  tuning: readonly LabelledSentence[];
}
