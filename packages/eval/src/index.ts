export {
  bootstrap,
  type Estimate,
  formatEstimate,
  pairedTest,
  proportion,
  type ResamplingOptions,
} from "./bootstrap.ts";
export type { ClassificationScores, ClassScores, Outcome } from "./classification.ts";
export {
  bestF1Threshold,
  binaryScores,
  classificationScores,
  confusionMatrix,
  majorityLabel,
  meanAbsoluteError,
} from "./classification.ts";
export { type Fold, type FoldOptions, folds } from "./folds.ts";
export type { PrecisionRecall, Ranking } from "./ranking.ts";
export {
  averagePrecision,
  meanAveragePrecision,
  meanReciprocalRank,
  precisionAt,
  rankByScore,
  recallAt,
  reciprocalRank,
  rPrecision,
  scoresAt,
  withF1,
} from "./ranking.ts";
