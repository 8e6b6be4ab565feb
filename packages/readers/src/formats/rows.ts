import { InputError } from "@claims/core";
import { clockSeconds } from "../clock-seconds.ts";
import { dateOrder, parseDay } from "../dates/parse-date.ts";
import { type Extract, ExtractBuilder } from "../extract.ts";
import { objectRecord, parseRecords, recordError, textField } from "../records.ts";
import { type Cue, joinCues } from "./cues.ts";

const COLUMNS = {
  text: [
    "text",
    "body",
    "sentence",
    "content",
    "utterance",
    "message",
    "post",
    "tweet",
    "tweet_text",
    "full_text",
    "claim",
    "statement",
  ],
  speaker: ["speaker", "author", "username", "user", "name"],
  time: ["start", "start_time", "time", "timestamp"],
  date: ["date", "created_at"],
};

function cueOf({ text, speaker, time }: Partial<Record<keyof typeof COLUMNS, unknown>>): Cue {
  const clock = textField(time) ?? "";
  return {
    text: textField(text) ?? "",
    speaker: textField(speaker),
    time: /^\d{1,6}(?::\d\d){0,2}(?:[.,]\d+)?$/.test(clock) ? clockSeconds(clock) : null,
  };
}

/** Whisper's and the podcast namespace's JSON. */
function segmentsOf(text: string): unknown[] | undefined {
  try {
    const { segments } = JSON.parse(text);
    return Array.isArray(segments) ? segments : undefined;
  } catch {
    return undefined;
  }
}

/** A table or JSON with a turn or a post in each row, or with timed segments. */
export function readRows(text: string, source: string, column?: string): Extract {
  const columns = column ? { ...COLUMNS, text: [column] } : COLUMNS;
  const segments = segmentsOf(text);
  if (segments) return joinCues(segments.map((segment) => cueOf(objectRecord(segment, "", columns).fields)));
  const extract = new ExtractBuilder();
  const records = parseRecords(text, source, columns);
  const { order } = dateOrder(records.map(({ fields }) => textField(fields.date) ?? ""));
  for (const record of records) {
    if (record.problem) throw recordError(source, record, "");
    const { text: said, speaker = null, time } = cueOf(record.fields);
    if (said) extract.add("\n\n", said, { speaker, time, date: parseDay(textField(record.fields.date) ?? "", order) });
  }
  if (!extract.text)
    throw new InputError(source, `has no column "${columns.text[0]}"; name the one with the text with --column`);
  return extract;
}
