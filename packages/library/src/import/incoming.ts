import type { LibraryEntry } from "@claims/core";

export interface IncomingRecord {
  /** The record's own id, where it has one. */
  id?: string;
  entry: Omit<LibraryEntry, "id">;
  /** A fact-check's article. It is searched, and never quoted as evidence. */
  body?: string;
  /** Set for records from places where anyone can publish. */
  needsTrustedSite?: boolean;
}

/** What a source yields for each of its records. */
export type Incoming = IncomingRecord | { place: string; problem: string } | { otherLanguage: true };
