import { readFileSync } from "node:fs";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { scratchFile } from "#testing";
import { readExplanations } from "./read-explanations.ts";
import { readLabelledSentences } from "./read-labelled-sentences.ts";
import { parseRecords, recordsFromBytes } from "./records.ts";

const read = (content) => readLabelledSentences(scratchFile("labels.csv", content));

test.each([
  ["commas", 'text,label\n"Rents rose, a lot.",1\nHello.,0\n'],
  [
    "semicolons, a title and empty rows",
    "Our text labels;\r\n;\r\nLabel;Sentence\r\nYES;Rents rose, a lot.\r\n;\r\nno;Hello.\r\n",
  ],
  ["tabs in UTF-16", Buffer.from("\ufefftext\tlabel\nRents rose, a lot.\tTRUE\nHello.\tFALSE", "utf16le")],
  ["JSON Lines", '{"text":"Rents rose, a lot.","checkWorthy":true}\n\n{"Text":"Hello.","label":0}'],
  ["a JSON array", '[{"text":"Rents rose, a lot.","label":1},\n{"text":"Hello.","label":false}]'],
])("labels as %s", async (_, content) => {
  expect(await read(content)).toEqual([
    { text: "Rents rose, a lot.", checkWorthy: true },
    { text: "Hello.", checkWorthy: false },
  ]);
});

test.each([
  ["text,label\nFine.,1\nRents rose.,maybe", 'line 3 has the label "maybe"'],
  ["text,label\nRents rose, a lot.,1", "line 2 has more cells"],
  ['{"text":"Fine.","label":1}\n{"text":', "line 2 is not a JSON object"],
  ["Rents rose.,1", 'has no column "text" among "Rents rose., 1"'],
])("%j is refused with its cause", async (content, message) => {
  await expect(read(content)).rejects.toThrow(message);
});

test("any quoted table reads back", async () => {
  const cell = fc.string({ unit: fc.constantFrom(...'ab ,;\t"\n|é'), minLength: 1 }).map((text) => `x${text}x`);
  await fc.assert(
    fc.property(
      fc.array(fc.tuple(cell, cell), { minLength: 1 }),
      fc.constantFrom(",", ";", "\t"),
      (rows, separator) => {
        const text = [["a", "b"], ...rows]
          .map((row) => row.map((value) => `"${value.replaceAll('"', '""')}"`).join(separator))
          .join("\n");
        expect(parseRecords(text, "table", { a: ["a"], b: ["b"] }).map(({ fields }) => [fields.a, fields.b])).toEqual(
          rows,
        );
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test("explanations are the paragraphs of a text or of each record", async () => {
  const quotes = async (name, content) =>
    (await readExplanations(scratchFile(name, content))).map(({ quote }) => quote);
  expect(await quotes("notes.txt", "Rents\nrose.\n\nWages fell.")).toEqual(["Rents rose.", "Wages fell."]);
  expect(await quotes("checks.jsonl", '{"claim":"A","text":"B\\nC"}\n{"claim":"D"}')).toEqual(["B", "C", "D"]);
});

test("a workbook gives the rows of its visible sheets as Excel shows them", async () => {
  const bytes = readFileSync(new URL("../samples/fact-checks.xlsx", import.meta.url));
  const columns = {
    claim: ["claim"],
    rating: ["rating", "status"],
    date: ["date"],
    share: ["share"],
    views: ["views"],
  };
  const { records, used } = await recordsFromBytes(bytes, "checks.xlsx", columns);
  expect(used).toMatchObject({ claim: "Claim", rating: "Status" });
  expect(records).toEqual([
    {
      place: 'sheet "Checks", row 4',
      fields: { claim: "Rents rose & rose.", rating: "FALSE", date: "2026-02-01", share: "6.1%", views: "0.3" },
    },
    { place: 'sheet "Checks", row 6', fields: { claim: "Wages fell.", date: "2026-03-25", views: "12,300" } },
  ]);
});

test("a table may be in Windows-1252", async () => {
  expect(await read(Buffer.from("text,label\nThe caf\xe9\x92s soup costs \x809.,1", "latin1"))).toEqual([
    { text: "The café’s soup costs €9.", checkWorthy: true },
  ]);
});
