import { type Document, InputError, type TaskOptions, words } from "@claims/core";
import { splitDocument, type TextOptions } from "./document-from-text.ts";
import type { Extract } from "./extract.ts";
import { extractText } from "./extract-text.ts";
import { readBytes, sourceName } from "./read-text.ts";

export interface ReadOptions extends TextOptions, TaskOptions {
  /** In a table, the column that holds the text. By default it is found by its name. */
  column?: string;
  /** Accept a spreadsheet that holds figures and no column of text. It becomes a table block, with no sentences. */
  figures?: boolean;
  /** Is told of what was left unused, such as dates that read two ways. */
  onWarning?: (message: string) => void;
}

const SAMPLE_CHARACTERS = 4000;
const SAMPLE_SENTENCES = 200;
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

/** Refuses an extract that is empty or, unless its lines are taken as they are, is not in English. */
export async function documentFromExtract(extract: Extract, options: TextOptions): Promise<Document> {
  const { source = "text", lines } = options;
  if (!extract.text.trim()) throw new InputError(source, "holds no text to check; give an article or a transcript");
  const document = splitDocument(extract, options);
  // Labels, clocks and a table's figures say nothing about the language.
  const opening = document.sentences.slice(0, SAMPLE_SENTENCES).map(({ text }) => text);
  if (!lines && opening.length > 0 && (await isClearlyNotEnglish(opening.join(" "))))
    throw new InputError(source, "is not in English, the only language that Claims reads; translate it first");
  return document;
}

/** A document from a file's bytes: text, Markdown, HTML, PDF, DOCX, captions, posts, or a table. `source` names the file. */
export async function documentFromBytes(
  bytes: Uint8Array,
  { source = "text", ...options }: ReadOptions = {},
): Promise<Document> {
  options.signal?.throwIfAborted();
  return documentFromExtract(await extractText(bytes, { source, ...options }), { source, ...options });
}

/** Reads a file, or standard input for `-`. */
export async function readDocument(path: string, options: ReadOptions = {}): Promise<Document> {
  return documentFromBytes(await readBytes(path), { source: sourceName(path), ...options });
}
