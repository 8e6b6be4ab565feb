export type { Incoming, IncomingRecord, ReadingOptions } from "./import/incoming.ts";
export { Library, type SourceSummary } from "./library.ts";
export type { ImportOptions, ImportSummary } from "./store/add-records.ts";
export { AmbiguousNameError } from "./store/remove-records.ts";
