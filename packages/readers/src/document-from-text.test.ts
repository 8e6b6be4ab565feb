import { readdirSync } from "node:fs";
import { countEach, textKey } from "@claims/core";
import { parse } from "csv-parse/sync";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { dataPath } from "#testing";
import { documentFromText } from "./document-from-text.ts";
import { readDocument } from "./read-document.ts";
import { readText } from "./read-text.ts";

const said = (text) => documentFromText(text).sentences.map(({ speaker, text }) => `${speaker}|${text}`);

test.each([
  [
    "LANE: 6:45, time for business. Exports fell 12 percent in the U.S. ORTIZ: That is wrong.",
    ["LANE|6:45, time for business.", "LANE|Exports fell 12 percent in the U.S.", "ORTIZ|That is wrong."],
  ],
  [
    "DR. MIA CHEN, SURGEON: Thanks.\nHOST: OK. Go on.\nCHEN: OK. One in four teenagers vapes.",
    ["CHEN|Thanks.", "HOST|OK.", "HOST|Go on.", "CHEN|OK.", "CHEN|One in four teenagers vapes."],
  ],
  ["Dana Lane: Why?\nTom Whitlock: Rents rose.", ["Dana Lane|Why?", "Tom Whitlock|Rents rose."]],
  ["lane: Why?\nortiz: Rents rose.\nlane: Thanks.", ["lane|Why?", "ortiz|Rents rose.", "lane|Thanks."]],
  ["LANE:\nWhy?\n\nORTIZ:\nRents rose.", ["LANE|Why?", "ORTIZ|Rents rose."]],
  ["MAYOR\u00a0ORTIZ:\u00a0Rents rose.", ["ORTIZ|Rents rose."]],
  ["MR. PARK: Yes.\nMS. PARK: No.", ["MR. PARK|Yes.", "MS. PARK|No."]],
  [
    "LANE: Rents rose. (APPLAUSE) Wages fell.\nResult: nobody can pay.",
    ["LANE|Rents rose.", "LANE|Wages fell.", "LANE|Result: nobody can pay."],
  ],
  [
    "UPDATE: The wall fell.\nOne thing is clear: it was late.",
    ["null|UPDATE: The wall fell.", "null|One thing is clear: it was late."],
  ],
])("speakers in %j", (text, expected) => {
  expect(said(text)).toEqual(expected);
});

test("a label's clock becomes the time", () => {
  const { sentences } = documentFromText("[00:01:05] LANE: Why?\nORTIZ (01:10): Rents rose.\nLANE: (02:00)\nThanks.");
  expect(sentences.map(({ time, text }) => [time, text])).toEqual([
    [65, "Why?"],
    [70, "Rents rose."],
    [120, "Thanks."],
  ]);
});

test("a lone first line without a full stop is the headline", () => {
  expect(documentFromText("Wall is late\r\n\r\nIt was due in May.").headline).toBe("Wall is late");
  expect(documentFromText("The wall is late.\n\nIt was due in May.").headline).toBeNull();
});

test("`lines` splits nothing", () => {
  expect(documentFromText(" A: One. Two.\r\n\r\n?", { lines: true }).sentences.map(({ text }) => text)).toEqual([
    "A: One. Two.",
    "?",
  ]);
});

test("sentences are slices of the text, in order", async () => {
  const piece = fc.constantFrom(
    "LANE: ",
    "Ortiz:",
    "MR. X, HOST: ",
    "\n",
    "\n\n",
    "Rents rose. ",
    "U.S. ",
    "(APPLAUSE)",
    "[0:10] ",
    ": ",
    "é",
    "OK",
  );
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 30 }), (pieces) => {
      const { text, sentences } = documentFromText(pieces.join(""));
      for (const [index, sentence] of sentences.entries()) {
        expect(sentence).toMatchObject({ index, text: text.slice(sentence.start, sentence.end) });
        expect(sentence.start).toBeGreaterThanOrEqual(sentences[index - 1]?.end ?? 0);
      }
    }),
    { seed: 1, numRuns: 500 },
  );
});

test("the 33 debates agree with ClaimBuster's own sentences and speakers", async (context) => {
  const folder = dataPath(context, "claimbuster");
  const rows = parse(await readText(`${folder}/crowdsourced.csv`), { columns: true });
  const files = readdirSync(`${folder}/debate_transcripts`);
  expect(files).toHaveLength(33);
  for (const file of files) {
    const { sentences } = await readDocument(`${folder}/debate_transcripts/${file}`);
    const speakers = new Map(
      sentences.map(({ text, speaker }) => [textKey(text), speaker?.replace("THE PRESIDENT", "REAGAN")]),
    );
    const labelled = rows.filter((row) => row.File_id === file && row.Text.length > 40);
    const agreed = labelled.filter((row) => row.Speaker.toUpperCase().endsWith(speakers.get(textKey(row.Text))));
    // The rest differ in wording between the transcript and the table.
    expect(agreed.length / labelled.length, file).toBeGreaterThan(0.95);
    expect(countEach(sentences.map(({ speaker }) => speaker)).get(null), file).toBeLessThan(12);
  }
});
