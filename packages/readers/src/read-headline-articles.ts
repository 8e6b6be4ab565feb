import { documentFromText } from "./document-from-text.ts";
import { readText, sourceName } from "./read-text.ts";
import { parseRecords, recordError, textField } from "./records.ts";

const COLUMNS = { headline: ["headline", "title"], text: ["text", "article", "body", "content", "sentences"] };

/** Reads a table or JSON Lines with a `headline` and a `text` for each article. A list is taken as sentences. */
export async function readHeadlineArticles(path: string): Promise<{ headline: string; sentences: string[] }[]> {
  const source = sourceName(path);
  return parseRecords(await readText(path), source, COLUMNS).map((record) => {
    const { text } = record.fields;
    const headline = textField(record.fields.headline);
    const sentences = Array.isArray(text)
      ? text.flatMap((sentence) => textField(sentence) ?? [])
      : documentFromText(textField(text) ?? "").sentences.map((sentence) => sentence.text);
    if (headline && sentences.length > 0) return { headline, sentences };
    throw recordError(source, record, `has no ${headline ? "text" : "headline"}; fill it in or remove the record`);
  });
}
