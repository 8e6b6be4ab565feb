import { parseDay } from "./parse-date.ts";

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const WEEKDAY = String.raw`(?:(?:mon|tue|wed|thu|fri|sat|sun)[a-z]{0,6}\.?,? )?`;
const DATE = String.raw`${WEEKDAY}(${MONTH} ${DAY},? \d{4}|${DAY}(?: of)? ${MONTH},? \d{4}|\d{4}-\d\d-\d\d|\d\d?[/.]\d\d?[/.]\d{4})`;
const HOUR = String.raw`(?:,? (?:at |- )?\d\d?[:.]\d\d(?::\d\d)? ?(?:[ap]\.?m\.?)?(?: [a-z]{2,4})?)?`;
/** "Updated" is left out: it does not say when the words were first published. */
const INTRODUCTION =
  "(?:(?:first |originally )?(?:published|posted|aired|broadcast|delivered|recorded|released|issued)(?: on)?|(?:release |publication )?dated?|for immediate release|by [^,]{3,40},):? ";
const DATE_ALONE = new RegExp(`^[[(]?(?:${INTRODUCTION})?${DATE}${HOUR}[\\])]?$`, "i");
/** As in "LONDON, March 5, 2026 (Reuters) -". */
const DATELINE = new RegExp(String.raw`^[^\d:]{3,40}(?:,| [–—-]) ${DATE} ?(?:[(/][^()/]{2,30}[)/] ?)?[–—-]`, "i");
const SHORT_LINE_WITH_YEAR = /^(?=.{8,120}$).*\d{4}.*/gm;
const OPENING_LINES = 15;
const SHORTEST_PROSE_WORDS = 6;

function datesAlone(line: string): string[] {
  const segments = line.replace(/\s+/g, " ").split(/[|•·]| [–—] /);
  return segments.flatMap((segment) => parseDay(DATE_ALONE.exec(segment.trim())?.[1] ?? "") ?? []);
}

function isProse(line: string): boolean {
  return /[.!?]["”’]?$/.test(line) && !/[ap]\.m\.$/i.test(line) && line.split(" ").length >= SHORTEST_PROSE_WORDS;
}

/** A date on a line of its own before the prose begins, or in a dateline. */
function openingDate(text: string): string | undefined {
  for (const [written] of text.matchAll(/\S.*/g).take(OPENING_LINES)) {
    const line = written.trim();
    const [date = parseDay(DATELINE.exec(line)?.[1] ?? "")] = line.length > 120 ? [] : datesAlone(line);
    if (date || isProse(line)) return date;
  }
  return undefined;
}

/**
 * When a document says that it was published or spoken. `recorded` is the day in its metadata. A wrong date can cause a
 * wrong verdict, so it is null where the text disagrees with that, or has several dated entries, as a timeline does.
 */
export function statedDate(text: string, recorded?: string | null): string | null {
  const opening = openingDate(text);
  if (!opening) return recorded ?? null;
  // Metadata is often in UTC, where the text gives the local day.
  if (recorded) return Math.abs(Temporal.PlainDate.from(opening).until(recorded).days) <= 1 ? opening : null;
  const others = text.matchAll(SHORT_LINE_WITH_YEAR).flatMap(([line]) => datesAlone(line));
  return others.every((date) => date === opening) ? opening : null;
}
