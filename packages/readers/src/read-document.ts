import type { Document } from "@claims/core";
import { documentFromText, type TextOptions } from "./document-from-text.ts";
import { readText, sourceName } from "./read-text.ts";

/** Reads an article or a transcript from a file, or from standard input for `-`. */
export async function readDocument(path: string, options: TextOptions = {}): Promise<Document> {
  return documentFromText(await readText(path), { source: sourceName(path), ...options });
}
