export type { Incoming, IncomingRecord } from "./import/incoming.ts";
export { Library, type SourceSummary } from "./library.ts";
export type { ImportOptions, ImportSummary } from "./store/add-records.ts";
