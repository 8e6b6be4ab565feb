import { writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFile } from "#testing";
import { Library } from "../library.ts";

const sheet = (measure, value) => `${measure} in Norvessa\nRegion,2024,2025\nAshmark,1,${value}\nSource: a survey\n`;
const tablesOn = (library, claim) => library.figures(claim).flatMap(({ table }) => table ?? []);

test("a spreadsheet of figures is a table, which an edit replaces and a removal removes", {
  timeout: 300_000,
}, async () => {
  using library = new Library(":memory:");
  const path = scratchFile("evictions.csv", sheet("Evictions", 2));
  await library.add(path);
  expect(tablesOn(library, "Evictions rose.")).toMatchObject([
    { caption: "Evictions in Norvessa", notes: ["Source: a survey"] },
  ]);
  writeFileSync(path, sheet("Evictions", 3));
  await library.add(path);
  expect(tablesOn(library, "Evictions rose.").map(({ rows }) => rows[1])).toEqual([["Ashmark", "1", "3"]]);
  library.remove(path);
  expect(library.figures("Evictions rose.")).toEqual([]);
});

test("among many tables, the one with a claim's words is found", { timeout: 300_000 }, async () => {
  using library = new Library(":memory:");
  for (const measure of [..."abcdefghijklmnopqrst"].map((letter) => `Grade ${letter} permits`).concat("Evictions"))
    await library.add(scratchFile("figures.csv", sheet(measure, 2)));
  expect(tablesOn(library, "Evictions in Ashmark doubled.")[0].caption).toBe("Evictions in Norvessa");
});

test("a list of claims under unusual heads is still refused, and not taken for figures", async () => {
  using library = new Library(":memory:");
  const path = scratchFile("list.csv", "Wording,Shares\nThe flood wall cost far more than planned.,120\n");
  await expect(library.add(path)).rejects.toThrow('has no column "claim"');
});
