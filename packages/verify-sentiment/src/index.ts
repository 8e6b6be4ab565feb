export { ExplanationPicker } from "./explanation-picker.ts";
export { sentiment, sentimentDifference } from "./sentiment.ts";
export { SentimentVerifier, type SentimentVerifierOptions } from "./sentiment-verifier.ts";
export { fitThresholds, labelFor, PAPER_THRESHOLDS, type Thresholds } from "./thresholds.ts";
