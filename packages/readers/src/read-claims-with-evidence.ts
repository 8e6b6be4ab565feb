import type { ClaimToVerify, InputError } from "@claims/core";
import { readText, sourceName } from "./read-text.ts";
import { parseRecords, recordError, textField } from "./records.ts";

const COLUMNS = { claim: ["claim"], evidence: ["evidence", "explanation", "justification"] };

/** Reads `{"claim", "evidence"}` records. A bad one is returned as an error in its place, so that the rest keep theirs. */
export async function readClaimsWithEvidence(path: string): Promise<(ClaimToVerify | InputError)[]> {
  const source = sourceName(path);
  return parseRecords(await readText(path), source, COLUMNS).map((record) => {
    const text = textField(record.fields.claim);
    const quotes = [record.fields.evidence ?? []].flat();
    if (!text) return recordError(source, record, 'has no "claim"; add one');
    if (!quotes.every((quote) => typeof quote === "string")) {
      return recordError(source, record, 'has "evidence" that is not text; give a string or a list of strings');
    }
    return { text, evidence: quotes.map((quote, index) => ({ id: String(index + 1), quote })) };
  });
}
