import { readFileSync } from "node:fs";

/** The files that a data set takes from one commit of a GitHub repository. */
export interface Source {
  repository: string;
  commit: string;
  /** `files` maps each name to its SHA-256. `from` is a folder of the repository and `to` one of the data set. */
  folders: { from: string; to: string; files: Record<string, string> }[];
  /** A folder of one-record JSON files, kept as one JSON Lines file. `sha256` is the digest of its sorted records. */
  repacked?: { from: string; to: string; sha256: string; ids?: string[] };
}

/** Undefined for a set that has no public address. */
export function pinnedSources(name: string): Source[] | undefined {
  return JSON.parse(readFileSync(new URL("../sources.json", import.meta.url), "utf8"))[name];
}
