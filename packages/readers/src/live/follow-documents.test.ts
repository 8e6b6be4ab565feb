import * as fc from "fast-check";
import { expect, test } from "vitest";
import { documentFromBytes } from "../read-document.ts";
import { followDocuments } from "./follow-documents.ts";

/** What had been reported by the time that each next chunk was asked for, and then at the end. */
async function heard(chunks, options) {
  const steps = [];
  async function* bytes() {
    for (const chunk of chunks) {
      steps.push([]);
      yield Buffer.from(chunk);
    }
    steps.push([]);
  }
  for await (const { sentences } of followDocuments(bytes(), options))
    steps.at(-1).push(...sentences.map(({ speaker, time, text }) => [speaker, time, text]));
  return steps;
}

test("a sentence is given as soon as it has ended, and not at a title's full stop", async () => {
  expect(await heard(["ORTIZ: Rents rose\n", "9 percent.\n", "I asked Mr.\n", "Lane.\nLANE: Wages fell"])).toEqual([
    [],
    [["ORTIZ", null, "Rents rose 9 percent."]],
    [],
    [["ORTIZ", null, "I asked Mr. Lane."]],
    [["LANE", null, "Wages fell"]],
  ]);
});

test("a caption is given when its cue is whole", async () => {
  const cues = [
    "1\n00:00:01,000 --> 00:00:02,000\nLane: Rents rose\n\n",
    "2\n00:00:02,000 --> 00:00:03,000\nin May.\n\n",
  ];
  expect(await heard(cues)).toEqual([[], [["Lane", 1, "Rents rose in May."]], []]);
});

test("unpunctuated speech is cut into pieces while it goes on, and loses no word", async () => {
  const words = Array.from({ length: 200 }, (_, index) => `word${index}`);
  const steps = await heard(words.map((word) => `${word} `));
  expect(steps.at(-1)).toHaveLength(1);
  expect(
    steps
      .flat()
      .map(([, , text]) => text)
      .join(" "),
  ).toBe(words.join(" "));
});

test.for([
  "LANE: Good evening. Is it “better”?\nORTIZ: Rents rose 3.5 percent in the café district. Dr. Chen agrees.\n\nLANE: Thanks!\n",
  "WEBVTT\n\n00:01.000 --> 00:02.000\n<v Lane>Rents rose\n\nid\n00:02.000 --> 00:03.000\n\nby nine percent. Wages\n\n00:03.000 --> 00:04.000\nby nine percent. Wages\nfell.\n",
  "1\r\n00:00:01,000 --> 00:00:02,000\r\nLane: Rents rose.\r\n\r\n2\r\n00:00:02,000 --> 00:00:03,000\r\nOrtiz: They fell.\r\n",
])("however the bytes arrive, they read as the whole file does: %#", async (text) => {
  const bytes = Buffer.from(text);
  const { sentences } = await documentFromBytes(bytes);
  const cuts = fc.uniqueArray(fc.nat(bytes.length), { maxLength: 30 });
  const property = fc.asyncProperty(cuts, async (some) => {
    const ends = [...some.sort((a, b) => a - b), bytes.length];
    const steps = await heard(ends.map((end, index) => bytes.subarray(ends[index - 1] ?? 0, end)));
    expect(steps.flat()).toEqual(sentences.map(({ speaker, time, text }) => [speaker, time, text]));
  });
  await fc.assert(property, { seed: 1, numRuns: 150 });
});
