import * as fc from "fast-check";
import { expect, test } from "vitest";
import { dateOrder, parseDate } from "./parse-date.ts";

test.each([
  ["2026-03-31T23:30:00-05:00", "2026-03-31"],
  ["20260331", "2026-03-31"],
  ["31/03/2026", "2026-03-31"],
  ["3/31/26 14:05", "2026-03-31"],
  ["3/31/99", "1999-03-31"],
  ["01.02.2026", "2026-02-01"],
  ["stated on March 31, 2026 in a speech:", "2026-03-31"],
  ["Sept. 5th, 2026", "2026-09-05"],
  ["the 5th of September 2026", "2026-09-05"],
  ["31-Mar-26", "2026-03-31"],
  ["Tue Mar 05 09:14:00 +0000 2024", "2024-03-05"],
  ["1709630040", "2024-03-05"],
  ["46112", "2026-03-31"],
  ["01/02/2026", "2026"],
  ["March 2026", "2026"],
  ["2026-02-30", undefined],
  ["yesterday", undefined],
])("the date %s is %s", (text, date) => {
  expect(parseDate(text)).toBe(date);
});

test.each([
  [["01/02/2026", "25/03/2026"], { order: "day-first" }],
  [["01/02/2026", "", "3/25/26"], { order: "month-first" }],
  [["2026-03-25", "01/02/2026"], { ambiguous: "01/02/2026" }],
  [["01/02/2026", "25/03/2026", "03/25/2026"], { ambiguous: "01/02/2026" }],
  [["2026-03-25", "02/02/2026", "01.02.2026"], {}],
])("the column %j is %j", (column, expected) => {
  expect(dateOrder(column)).toEqual(expected);
});

test("any day reads back from the way that Intl spells it", async () => {
  const day = fc.date({ min: new Date("1970-01-01"), max: new Date("2060-01-01"), noInvalidDate: true });
  const locale = fc.constantFrom(["en-US", "month-first"], ["en-GB", "day-first"], ["en-AU", "day-first"]);
  await fc.assert(
    fc.property(day, locale, fc.constantFrom("full", "long", "medium", "short"), (date, [name, order], dateStyle) => {
      const spelled = date.toLocaleDateString(name, { dateStyle, timeZone: "UTC" });
      expect(parseDate(spelled, order)).toBe(date.toISOString().slice(0, 10));
    }),
    { seed: 1, numRuns: 300 },
  );
});
