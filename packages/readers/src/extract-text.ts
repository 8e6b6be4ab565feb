import { extname } from "node:path";
import type { TaskOptions } from "@claims/core";
import type { Extract } from "./extract.ts";
import { looksLikeCaptions, readCaptions } from "./formats/captions.ts";
import { isPdf, isZip } from "./formats/file-signatures.ts";
import { readRows } from "./formats/rows.ts";
import { decodeText } from "./read-text.ts";
import { looksLikeJson } from "./records.ts";

/** A file's text, by its content or else its name's ending. The heavier readers are loaded when they are needed. */
export async function extractText(
  bytes: Uint8Array,
  source: string,
  { column, ...task }: TaskOptions & { column?: string },
): Promise<Extract> {
  if (isPdf(bytes)) return (await import("./formats/pdf.ts")).readPdf(bytes, source, task);
  if (isZip(bytes)) return (await import("./formats/docx.ts")).readDocx(bytes, source);
  const [text, ending] = [decodeText(bytes, source), extname(source).toLowerCase()];
  if (looksLikeCaptions(text)) return readCaptions(text);
  if (/^\.(?:md|markdown)$/.test(ending)) return (await import("./formats/markdown.ts")).readMarkdown(text, source);
  if (/^\.x?html?$/.test(ending) || /^\s*<(?:!doctype html|html|!--)/i.test(text)) {
    const { checkedPage, readHtml } = await import("./formats/html.ts");
    return readHtml(checkedPage(text, source));
  }
  if (column || /^\.(?:csv|tsv|jsonl?)$/.test(ending) || looksLikeJson(text)) return readRows(text, source, column);
  return { text };
}
