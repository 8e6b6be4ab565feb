import { type Document, InputError, type TaskOptions, words } from "@claims/core";
import { documentFromText, type TextOptions } from "./document-from-text.ts";
import type { Extract } from "./extract.ts";
import { extractText } from "./extract-text.ts";
import { decodeText, readBytes, sourceName } from "./read-text.ts";

export interface ReadOptions extends Omit<TextOptions, "marks">, TaskOptions {
  /** In a table, the column that holds the text. By default it is found by its name. */
  column?: string;
}

const SAMPLE_CHARACTERS = 4000;
const FEWEST_WORDS_TO_JUDGE = 20;
const COMMON_ENGLISH = new Set("the and of to is that it you with are this for have".split(" "));

async function isClearlyNotEnglish(text: string): Promise<boolean> {
  const sample = text.slice(0, SAMPLE_CHARACTERS);
  const all = words(sample);
  // The language model is slow to load, and most English gives itself away without it.
  if (all.filter((word) => COMMON_ENGLISH.has(word)).length > 0.1 * all.length) return false;
  if (all.length < FEWEST_WORDS_TO_JUDGE && /[a-z]{3}/i.test(sample)) return false;
  return !(await import("./language.ts")).mayBeEnglish(sample);
}

/** Refuses an extract that is empty or is not in English. */
export async function documentFromExtract(
  { text, headline, marks }: Extract,
  { source = "text", ...options }: Pick<TextOptions, "source" | "headline">,
): Promise<Document> {
  if (!text.trim()) throw new InputError(source, "holds no text to check; give an article or a transcript");
  if (await isClearlyNotEnglish(text))
    throw new InputError(source, "is not in English, the only language that Claims reads; translate it first");
  return documentFromText(text, { source, headline: options.headline ?? headline, marks });
}

/** A document from a file's bytes: text, Markdown, HTML, PDF, DOCX, captions, or a table. `source` names the file. */
export async function documentFromBytes(
  bytes: Uint8Array,
  { source = "text", column, signal, onProgress, ...options }: ReadOptions = {},
): Promise<Document> {
  signal?.throwIfAborted();
  if (options.lines) return documentFromText(decodeText(bytes, source), { source, ...options });
  return documentFromExtract(await extractText(bytes, source, { column, signal, onProgress }), { source, ...options });
}

/** Reads a file, or standard input for `-`. */
export async function readDocument(path: string, options: ReadOptions = {}): Promise<Document> {
  return documentFromBytes(await readBytes(path), { source: sourceName(path), ...options });
}
