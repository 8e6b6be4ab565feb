import { sum } from "@claims/core";
import { CLOCK, clockSeconds } from "../clock-seconds.ts";

const WHOLE_CLOCK = new RegExp(String.raw`^[\[(]?(${CLOCK}|\d{1,2}:\d\d:\d\d\.\d+)(?:[\])]|$| ?-)`);
const COUNT = /^(\d{1,8}(?:[.,]\d+)?)s?$/;
/** People say about 15 characters a second, so a character takes 0.07 seconds or 70 milliseconds. */
const MOST_SECONDS_PER_CHARACTER = 10;

export interface TimedRow {
  text: string;
  start?: string;
  /** The end, or the duration. */
  end?: string;
}

export function isRecordingTime(cell = ""): boolean {
  return WHOLE_CLOCK.test(cell) || COUNT.test(cell);
}

/** Whole numbers are milliseconds where, as seconds, they would leave far too long for the words. */
function countsMilliseconds(rows: readonly TimedRow[]): boolean {
  const timed = rows.filter(({ start = "" }) => COUNT.test(start));
  const last = timed.at(-1);
  if (!last || !timed.every(({ start = "" }) => /^\d+$/.test(start))) return false;
  const characters = sum(timed.map(({ text }) => text.length));
  const lengths = timed.map(({ start, end }) =>
    Number(end) > Number(start) ? Number(end) - Number(start) : Number(end),
  );
  const spoken = sum(lengths) || Number(last.start) - Number(timed[0]?.start);
  return spoken > MOST_SECONDS_PER_CHARACTER * characters;
}

/** Each row's start in seconds, whether the column holds clocks, seconds or milliseconds. */
export function rowTimes(rows: readonly TimedRow[], columnName = ""): (number | null)[] {
  const perSecond = /(?:[^a-z]ms|Ms|millis\w*)\)?$/.test(columnName) || countsMilliseconds(rows) ? 1000 : 1;
  return rows.map(({ start = "" }) => {
    const count = COUNT.exec(start)?.[1];
    const clock = WHOLE_CLOCK.exec(start)?.[1];
    return count ? clockSeconds(count) / perSecond : clock ? clockSeconds(clock) : null;
  });
}
