export { documentFromSentences } from "@claims/core";
export type { Judgement } from "./calibration.ts";
export { FastDetector } from "./fast/fast-detector.ts";
