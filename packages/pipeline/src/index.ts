export { type CheckOptions, check } from "./check.ts";
export { DEFAULT_DETECTOR, DETECTOR_NAMES, type DetectorOptions, loadDetector } from "./detectors.ts";
export { formatReports, REPORT_FORMATS, type ReportFormat } from "./format-reports.ts";
export { matchAsText, type TextStyle, verdictAsText } from "./format-text.ts";
export type { Claim, Report } from "./report.ts";
export { loadLibraryVerifier, loadVerifier, VERIFIER_NAMES, type VerifierOptions } from "./verifiers.ts";
