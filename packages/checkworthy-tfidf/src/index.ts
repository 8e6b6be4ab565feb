export { documentFromSentences } from "@claims/core";
export { ModifiedTfidf } from "./modified-tfidf.ts";
export { TfidfDetector, type TfidfModel } from "./tfidf-detector.ts";
export { type TfidfTrainingOptions, trainTfidf } from "./train-tfidf.ts";
