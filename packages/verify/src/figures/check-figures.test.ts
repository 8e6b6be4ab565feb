import * as fc from "fast-check";
import { expect, test } from "vitest";
import { checkFigures } from "./check-figures.ts";

const context = { headings: ["Housing in Norvessa: 2025"], before: [], after: [] };
const passage = (quote, more = {}) => ({ id: quote, kind: "passage", quote, context, ...more });
const table = (caption, rows, notes = []) =>
  passage(caption, { table: { caption, headerRows: 1, notes, rows: rows.map((row) => row.split("|")) } });

const HOMES = table("New homes completed in Norvessa, by region", [
  "Region|2023|2024|2025",
  "Ashmark|2,100|3,650|4,200",
  "Brennow|5,400|5,000|4,500",
  "Corvale|1,800|1,950|2,340",
  "Norvessa|9,300|10,600|11,040",
]);

test.for([
  ["New homes completed in Corvale rose by 390 in 2025.", true, "2,340 − 1,950 = 390"],
  ["New homes completed in Brennow fell by 10% in 2025.", true, "(4,500 − 5,000) ÷ 5,000 = −10%"],
  ["New homes completed in Ashmark doubled from 2023 to 2025.", true, "4,200 ÷ 2,100 = 2"],
  ["New homes completed in Corvale doubled from 2023 to 2025.", false, "2,340 ÷ 1,800 = 1.3"],
  ["A fifth of new homes completed in 2025 were in Corvale.", undefined, "2,340 ÷ 11,040 = 21.2%"],
  ["Ashmark built more homes than Brennow in 2025.", false, "4,200 − 4,500 = −300"],
  ["Norvessa built about 11,000 homes in 2025.", true, "11,040 is about 11,000"],
  ["Corvale built 6,090 homes between 2023 and 2025.", true, "1,800 + 1,950 + 2,340 = 6,090"],
  [
    "New homes completed in Brennow fell for the second year running in 2025.",
    true,
    "5,400 → 5,000 → 4,500: 2 in a row",
  ],
])("%s", ([claim, holds, working]) => {
  expect(checkFigures(claim, [HOMES])).toMatchObject({ holds, findings: [{ working }] });
});

test("a table's evidence quotes its cells, and marks the claimed figure on a chart", () => {
  const [{ cells, chart }] = checkFigures("Corvale built 3,000 homes in 2024.", [HOMES]).findings;
  expect(cells).toBe("Corvale, 2024: 1,950");
  expect(chart).toMatchObject({
    period: "2024",
    claimed: 3000,
    points: [{ value: 1800 }, { value: 1950 }, { value: 2340 }],
  });
});

test("percent and points are both shown where they disagree, and give no label", () => {
  const source = passage("The vacancy rate in Norvessa rose to 6.1% in 2025, from 5.4% in 2024.");
  const { holds, findings } = checkFigures("The vacancy rate in Norvessa rose by 0.7% in 2025.", [source]);
  expect([holds, findings[0].working]).toEqual([undefined, expect.stringMatching(/= 13%; in points, .* = 0.7 points/)]);
});

test("two sources that disagree are both shown, and give no label", () => {
  const sources = ["Evictions rose by 5% in 2025.", "Evictions fell by 2% in 2025."].map((quote) => passage(quote));
  const { holds, findings } = checkFigures("Evictions in Norvessa rose in 2025.", sources);
  expect([holds, findings.map((finding) => finding.holds)]).toEqual([undefined, [true, false]]);
});

test.for([
  ["2026-02-01", true],
  ["2025-02-01", false],
  [undefined, undefined],
])("last year, said on %s, is counted from then", ([date, holds]) => {
  expect(checkFigures("Corvale built 2,340 homes last year.", [HOMES], date).holds).toBe(holds);
});

test("a table gives the same answers wide and long, and with either decimal mark", async () => {
  const values = fc.uniqueArray(fc.integer({ min: 10, max: 999 }), { minLength: 2, maxLength: 2 });
  await fc.assert(
    fc.property(values, fc.constantFrom(".", ","), ([before, after], mark) => {
      const [first, second] = [before, after].map((value) => (value / 10).toFixed(1).replace(".", mark));
      const caption = "Vacancy rate in Norvessa (%)";
      const wide = table(caption, ["Region|2024|2025", `Ashmark|${first}|${second}`]);
      const long = table(caption, ["Year|Region|Value", `2024|Ashmark|${first}`, `2025|Ashmark|${second}`]);
      for (const source of [wide, long]) {
        expect(checkFigures("The vacancy rate in Ashmark rose in 2025.", [source]).holds).toBe(after > before);
        expect(checkFigures(`The vacancy rate in Ashmark was ${after / 10}% in 2025.`, [source]).holds).toBe(true);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});

test("no text makes a claim or a source throw", async () => {
  const words =
    "rose fell by to from than in since 2024 2025 March 5% 0 $3 doubled highest of a third and , it was Ashmark homes every year ( )";
  const text = fc.array(fc.constantFrom(...words.split(" ")), { maxLength: 14 }).map((each) => each.join(" "));
  await fc.assert(
    fc.property(text, text, (claim, source) => {
      const { holds } = checkFigures(
        claim,
        [passage(source), HOMES, table(source, [`${source}|2025`, `${claim}|0`])],
        "2026-01-01",
      );
      expect([true, false, undefined]).toContain(holds);
    }),
    { seed: 1, numRuns: 150 },
  );
});
