import { sum } from "@claims/core";
import { CLOCK, clockSeconds } from "../clock-seconds.ts";

const WHOLE_CLOCK = new RegExp(String.raw`^[\[(]?(${CLOCK}|\d{1,2}:\d\d:\d\d\.\d+)(?:[\])]|$| ?-)`);
const LARGEST_COUNT = 1e8;
/** People say about 15 characters a second, so a character takes 0.07 seconds or 70 milliseconds. */
const MOST_SECONDS_PER_CHARACTER = 10;

export interface TimedRow {
  text: string;
  start?: string;
  /** The end, or the duration. */
  end?: string;
}

/** A plain number, however a spreadsheet writes it. NaN for anything else, and for one so large that it is a date. */
function countIn(cell = ""): number {
  const digits = cell
    .normalize("NFKC")
    .replace(/(?<=\d)[ '’](?=\d{3})|s$/g, "")
    .replace(",", ".");
  return /^\d/.test(digits) && Number(digits) < LARGEST_COUNT ? Number(digits) : Number.NaN;
}

export function isRecordingTime(cell = ""): boolean {
  return WHOLE_CLOCK.test(cell) || countIn(cell) >= 0;
}

/** Whole numbers are milliseconds where, as seconds, they would leave far too long for the words. */
function countsMilliseconds(rows: readonly TimedRow[]): boolean {
  const timed = rows
    .map(({ text, start, end }) => ({ characters: text.length, start: countIn(start), end: countIn(end) }))
    .filter(({ start }) => start >= 0);
  if (!timed.every(({ start }) => Number.isInteger(start))) return false;
  const lengths = timed.map(({ start, end }) => (end > start ? end - start : end));
  const spoken = sum(lengths) || (timed.at(-1)?.start ?? 0) - (timed[0]?.start ?? 0);
  return spoken > MOST_SECONDS_PER_CHARACTER * sum(timed.map(({ characters }) => characters));
}

/** Each row's start in seconds, whether the column holds clocks, seconds or milliseconds. */
export function rowTimes(rows: readonly TimedRow[], columnName = ""): (number | null)[] {
  const perSecond = /(?:[^a-z]ms|Ms|millis\w*)\)?$/.test(columnName) || countsMilliseconds(rows) ? 1000 : 1;
  return rows.map(({ start = "" }) => {
    const clock = WHOLE_CLOCK.exec(start)?.[1];
    const seconds = clock ? clockSeconds(clock) : countIn(start) / perSecond;
    return Number.isNaN(seconds) ? null : seconds;
  });
}
