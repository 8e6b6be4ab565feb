import { basename } from "node:path";
import { documentFromText, type FileRecord, parseRecords, textField } from "@claims/readers";
import { parseDate } from "@claims/readers/dates";
import { hostOf } from "../store/known-sites.ts";
import { type Fields, factCheckRecord } from "./fact-check-record.ts";
import type { Incoming } from "./incoming.ts";
import { passages } from "./passages.ts";

/** The user's own names come first, then CheckThat!'s and ClaimsKG's. */
const COLUMNS = {
  claim: ["claim", "statement", "vclaim", "claimReview_claimReviewed"],
  rating: ["rating", "verdict", "ruling", "truth_label", "rating_alternateName"],
  publisher: ["publisher", "claimReview_source"],
  url: ["url", "link", "claimReview_url"],
  id: ["id", "vclaim_id"],
  title: ["title", "headline", "extra_title"],
  // ClaimsKG's creativeWork_author_name often holds the reviewer, so it is not taken for the claimant.
  claimant: ["claimant", "speaker"],
  date: ["date", "claimReview_datePublished"],
  claimDate: ["claim_date", "creativeWork_datePublished"],
  text: ["text", "body", "explanation", "extra_body", "subtitle"],
  language: ["language"],
};

/** CheckThat!'s PolitiFact records have relative addresses, which hold the review's date; their own date is the claim's. */
export function withPolitiFactOrigin(fields: Fields): Fields {
  const [path, year, month, day] =
    /(?<=^|politifact\.com)\/factchecks\/(\d{4})\/(\w+)\/(\d+)\/.*/.exec(textField(fields.url) ?? "") ?? [];
  if (!path || !/^stated on/.test(textField(fields.date) ?? "")) return fields;
  return {
    ...fields,
    url: `https://www.politifact.com${path}`,
    publisher: "PolitiFact",
    date: `${day} ${month} ${year}`,
    claimDate: fields.date,
  };
}

function flatRecord({ place, problem, fields }: FileRecord<keyof typeof COLUMNS>, source: string): Incoming[] {
  if (problem) return [{ place, problem }];
  const text = textField(fields.text);
  if (textField(fields.claim)) return [factCheckRecord(withPolitiFactOrigin(fields), place)];
  // A fact-check's article repeats what it refutes, so it must not be taken for a reference document.
  if (!text || fields.rating) return [{ place, problem: 'has no "claim"; add one' }];
  const [url, title] = [textField(fields.url), textField(fields.title)];
  const publisher = textField(fields.publisher) ?? hostOf(url) ?? title ?? basename(source);
  return passages(documentFromText(text), {
    publisher,
    title,
    url: hostOf(url) && url,
    date: parseDate(textField(fields.date) ?? ""),
  }).map((passage) => ({ ...passage, id: textField(fields.id) }));
}

/** A table or JSON Lines with one fact-check, or one reference text, in each record. */
export function* flatRecords(text: string, source: string): Generator<Incoming> {
  for (const record of parseRecords(text, source, COLUMNS)) yield* flatRecord(record, source);
}
