import { DETECTOR_NAMES, REPORT_FORMATS } from "@claims/pipeline";

export const INTERFACES = ["import", "cli", "http"] as const;
export type Interface = (typeof INTERFACES)[number];

/** One way of using Claims. All but what it is named for is kept as cheap as can be. */
export interface Feature {
  name: string;
  command: "check" | "match" | "verify" | "add";
  /** The kind of file that it is given. */
  ending: string;
  detector: string;
  verifier?: string;
  /** Whether it looks claims up in all of PolitiFact. */
  hasLibrary?: boolean;
  format: string;
  interfaces: readonly Interface[];
}

export const HEADLINE = "What the candidates said about taxes";

const NOT_SERVED = ["import", "cli"] as const;

function feature(name: string, change: Partial<Feature>): Feature {
  return {
    name,
    command: "check",
    ending: "txt",
    detector: "fast",
    format: "jsonl",
    interfaces: INTERFACES,
    ...change,
  };
}

export const FEATURES: Feature[] = [
  ...["txt", "md", "html", "pdf", "docx", "vtt", "csv", "json"].map((ending) => feature(`read.${ending}`, { ending })),
  ...DETECTOR_NAMES.filter((detector) => detector !== "fast").map((detector) =>
    feature(`detect.${detector}`, { detector }),
  ),
  ...[...REPORT_FORMATS.filter((format) => format !== "jsonl"), "html"].map((format) =>
    feature(`output.${format}`, { format, interfaces: NOT_SERVED }),
  ),
  feature("verify.sentiment", { command: "verify", ending: "pairs", verifier: "sentiment", interfaces: NOT_SERVED }),
  feature("verify.evidence", { command: "verify", ending: "pairs" }),
  feature("library.add", { command: "add", interfaces: NOT_SERVED }),
  feature("library.match", { command: "match", ending: "lines", hasLibrary: true }),
  feature("library.check", { detector: "accurate", hasLibrary: true }),
];

/** A feature with its files. `library` is the one to search, or the one to make. */
export interface Trial extends Feature {
  files: string[];
  library: string;
}
