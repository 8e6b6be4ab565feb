import { basename } from "node:path";
import { InputError, type TaskOptions } from "@claims/core";
import { documentFromBytes } from "@claims/readers";
import { readForLibrary, withNote } from "./document-records.ts";
import type { Incoming, ReadingOptions } from "./incoming.ts";
import { passages } from "./passages.ts";

/** A spreadsheet's records or, where it has no column of claims or of text, its tables of figures. */
export async function* recordsOrFigures(
  records: Iterable<Incoming> | AsyncIterable<Incoming>,
  bytes: Uint8Array,
  source: string,
  { columns, asReference, signal }: TaskOptions & ReadingOptions,
): AsyncGenerator<Incoming> {
  try {
    yield* records;
  } catch (error) {
    if (!(error instanceof InputError && error.message.includes('has no column "claim"')) || columns?.claim)
      throw error;
    const name = source.replace(/\.gz$/i, "");
    const read = await documentFromBytes(bytes, { source: name, figures: true, signal }).catch(() => undefined);
    // A list of claims under unusual heads has numbers too, but its cells are sentences.
    const tables = read?.blocks.filter((block) => block.kind === "table") ?? [];
    const cells = tables.flatMap(({ rows, headerRows }) => rows.slice(headerRows, 100).flat());
    if (!read || tables.length === 0 || cells.some(({ text }) => /^\p{Lu}(?:\S* ){4,}\S+[.!]$/u.test(text)))
      throw error;
    // A download often says what it holds only in its name.
    const document = {
      ...read,
      headline:
        read.headline ??
        basename(name)
          .replace(/\.\w+$/, "")
          .replace(/[-_]+/g, " "),
    };
    const origin = { publisher: basename(source) };
    yield* asReference ? passages(document, origin) : withNote(readForLibrary(document, origin));
    yield {
      note: `has no column of claims or of text, so it was read as figures: ${tables.length} ${tables.length > 1 ? "tables" : "table"}`,
    };
  }
}
