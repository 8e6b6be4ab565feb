import type { ClaimToVerify, InputError } from "@claims/core";
import { readText, sourceName } from "./read-text.ts";
import { parseRecords, recordError, textField } from "./records.ts";

const COLUMNS = {
  claim: ["claim"],
  evidence: ["evidence", "explanation", "justification"],
  speaker: ["speaker"],
  date: ["date"],
};

/**
 * Reads `{"claim", "evidence"}` records, with any `speaker` and `date`. A bad one is returned as an error in its place, so
 * that the rest keep theirs.
 */
export async function readClaimsWithEvidence(path: string): Promise<(ClaimToVerify | InputError)[]> {
  const { parseDay } = await import("./dates/parse-date.ts");
  const source = sourceName(path);
  return parseRecords(await readText(path), source, COLUMNS).map((record) => {
    const text = textField(record.fields.claim);
    const quotes = [record.fields.evidence ?? []].flat();
    if (!text) return recordError(source, record, 'has no "claim"; add one');
    if (!quotes.every((quote) => typeof quote === "string")) {
      return recordError(source, record, 'has "evidence" that is not text; give a string or a list of strings');
    }
    const written = String(record.fields.date ?? "").trim();
    const date = written ? parseDay(written) : undefined;
    if (written && !date)
      return recordError(
        source,
        record,
        `has the "date" "${written}", which is not one clear day; write it like 2026-10-20`,
      );
    const evidence = quotes.map((quote, index) => ({ id: String(index + 1), quote }));
    return { text, evidence, speaker: textField(record.fields.speaker), date };
  });
}
