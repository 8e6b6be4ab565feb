import { type LabelledSentence, textKey } from "@claims/core";
import { readText, sourceName } from "./read-text.ts";
import { parseRecords, recordError, textField } from "./records.ts";

const COLUMNS = {
  text: ["text", "sentence", "claim", "statement", "tweet_text"],
  label: ["label", "check_worthy", "class_label", "worth_checking", "class"],
};
const YES = /^(?:1(?:[.,]0+)?|y|yes|true|check[- ]?worthy)$/i;
const NO = /^(?:0(?:[.,]0+)?|n|no|false|not check[- ]?worthy)$/i;

/** Reads a table or JSON Lines with a `text` and a `label` (1 or 0, yes or no, true or false) for each sentence. */
export async function readLabelledSentences(path: string): Promise<LabelledSentence[]> {
  const source = sourceName(path);
  const records = parseRecords(await readText(path), source, COLUMNS);
  const isRepeatedHeader = (label: unknown): boolean => COLUMNS.label.map(textKey).includes(textKey(String(label)));
  return records
    .filter(({ fields }) => !isRepeatedHeader(fields.label))
    .map((record) => {
      const text = textField(record.fields.text);
      const label = String(record.fields.label ?? "").trim();
      if (!text) throw recordError(source, record, "has no text; fill in its text column or remove it");
      if (YES.test(label) || NO.test(label)) return { text, checkWorthy: YES.test(label) };
      throw recordError(
        source,
        record,
        `has the label "${label.slice(0, 40)}"; give it a label column of 1 or 0, yes or no`,
      );
    });
}
