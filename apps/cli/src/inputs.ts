import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { type Document, InputError } from "@claims/core";
import { documentFromBytes, MAX_INPUT_BYTES, type ReadOptions, readDocument } from "@claims/readers";

const READABLE = /\.(?:txt|md|markdown|x?html?|pdf|docx|srt|vtt|sbv|jsonl?|csv|tsv)$/i;

/** The inputs, with each folder replaced by the readable files in and below it. */
export function expandFolders(inputs: readonly string[]): string[] {
  return inputs.flatMap((input) => {
    try {
      if (!statSync(input).isDirectory()) return input;
      const names = readdirSync(input, { recursive: true, encoding: "utf8" }).filter(
        (name) => READABLE.test(name) && !/(?:^|[\\/])[.~]/.test(name),
      );
      return names.length > 0 ? names.sort().map((name) => join(input, name)) : input;
    } catch {
      // Reading it reports why it cannot be used.
      return input;
    }
  });
}

/** A file, standard input, or an http or https address. */
export async function readInput(input: string, options: ReadOptions): Promise<Document> {
  if (!/^https?:\/\//i.test(input)) return readDocument(input, options);
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of (await import("@claims/cache")).downloadStream(input, { label: input })) {
    size += chunk.length;
    if (size > MAX_INPUT_BYTES)
      throw new InputError(input, `is over the limit of ${MAX_INPUT_BYTES / 1e6} MB; save it and split it into parts`);
    chunks.push(chunk);
  }
  return documentFromBytes(Buffer.concat(chunks), { ...options, source: input });
}
