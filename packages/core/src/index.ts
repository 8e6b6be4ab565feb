export { anyOf } from "./any-of.ts";
export { at, bestFirst, countEach, groupBy, mean, quantile, range, sum } from "./arrays.ts";
export type { Detector, LabelledSentence, Reason } from "./detector.ts";
export { type Document, documentFromSentences, type Sentence, type Span } from "./document.ts";
export { ClaimsError, DownloadError, InputError, ModelError, SetupError, UsageError } from "./errors.ts";
export { printable } from "./printable.ts";
export { type Random, seededRandom, shuffled } from "./random.ts";
export type { Progress, TaskOptions } from "./task.ts";
export type {
  Candidate,
  ClaimToVerify,
  Evidence,
  EvidenceSource,
  LibraryEntry,
  Passage,
  TruthLabel,
  Verdict,
  Verifier,
} from "./verifier.ts";
export { TRUTH_LABELS, unverified } from "./verifier.ts";
export { contentWords, plainTypography, pointsBack, textKey, words } from "./words.ts";
