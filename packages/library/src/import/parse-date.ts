import { strict } from "chrono-node/en";

/**
 * A date as YYYY-MM-DD, however it is spelled. Where only the year is certain, as in 01/02/2024, it is YYYY.
 * Undefined when there is not even a year.
 */
export function parseDate(text: string): string | undefined {
  const iso = (year: unknown, month: unknown, day: unknown): string | undefined => {
    const date = `${year}-${String(month).padStart(2, "0")}-${String(day).padStart(2, "0")}`;
    return Number.isNaN(Date.parse(date)) ? undefined : date;
  };
  const yearFirst = /^(\d{4})[-/.]?(\d\d?)[-/.]?(\d\d?)(?!\d)/.exec(text);
  if (yearFirst && text.length > 7) return iso(yearFirst[1], yearFirst[2], yearFirst[3]);
  const [, first = 0, second = 0, year = 0] =
    /^(\d\d?)[-/.](\d\d?)[-/.](\d{4}|\d\d)(?!\d)/.exec(text)?.map(Number) ?? [];
  if (first > 0) {
    const fullYear = year < 100 ? 2000 + year : year;
    if (second > 12 || first === second) return iso(fullYear, first, second);
    return first > 12 || text.includes(".") ? iso(fullYear, second, first) : String(fullYear);
  }
  const spelled = strict.parse(text)[0]?.start;
  if (spelled?.isCertain("year") && spelled.isCertain("day"))
    return iso(spelled.get("year"), spelled.get("month"), spelled.get("day"));
  return /\b(?:19|20)\d\d\b/.exec(text)?.[0];
}
