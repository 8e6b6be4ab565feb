import * as fc from "fast-check";
import { expect, test } from "vitest";
import { splitSentences } from "./split-sentences.ts";

const split = (text) => splitSentences(text).map(({ start, end }) => text.slice(start, end));

test.each([
  ["Rep. Lee and Lt. Col. Diaz met Atty. Gen. Park at 9 a.m. Monday."],
  ["Supt. Ames and Amb. Cho flew to Mt. Hood with Sens. Ray and Oh."],
  ['He shouted "Crime has doubled!" before the vote on Friday.'],
  ["She asked “Why now?” and left."],
  ["He served in the U.S. Senate for years."],
  ["What happened in the U.S. Senate was wrong."],
  ["The growth of G.N.P. this year was slow."],
  ["Wages\u3000fell.", "Rents rose."],
  ["Exports fell in the U.S.", "Wages did not."],
  ["Prices rose across the U.K.", "They fell in Spain."],
  ["So did I.", "We left."],
  ["No.", "Rents fell."],
  ["See S. Con. Res. 5, Pub. L. 117 and para. 4 of Amdt. No. 12."],
  ["The govt. spent approx. $.50 at Alder.Com, per data.alder.gov.uk.", "Costs rose."],
  ["Coun. Lane and Assoc. Prof. Chen cite Ortiz et al. (2019) in Fig. S2."],
  ["Cmsr. Ott said that Ph.D. students got 3 bn. last year."],
  ["They sold the prop.", "Nobody came."],
])("%s", (...sentences) => {
  expect(split(sentences.join(" "))).toEqual(sentences);
});

test("offsets survive the white space that wink-nlp drops", () => {
  expect(split("\ufeffWages\u3000fell.\u2028Rents rose.\fTaxes held.")).toEqual([
    "Wages\u3000fell.",
    "Rents rose.",
    "Taxes held.",
  ]);
});

test("headings and list items stand alone", () => {
  const text =
    "Flood wall is late\nThe wall was due in May, and it is still not finished.\n\n- Costs rose\n- work stopped\n\n1. Rents rose.\n2. Wages fell.";
  expect(split(text)).toEqual([
    ...["Flood wall is late", "The wall was due in May, and it is still not finished."],
    ...["Costs rose", "work stopped", "Rents rose.", "Wages fell."],
  ]);
});

test("a wrapped paragraph has the same sentences as an unwrapped one", () => {
  const paragraph =
    "The audit of Alder County found that Mayor Elena Ortiz changed the design 11 times. Steel cost 18 percent more in May 2024 than Priya Nair had been told. Nobody in Millbrook is happy. The council meets on Thursday at the Corn Exchange.";
  for (let width = 40; width <= 100; width++) {
    const wrapped = paragraph.match(new RegExp(`\\S.{0,${width - 1}}(?= |$)`, "g")).join("\r\n");
    expect(split(wrapped).map((sentence) => sentence.replaceAll("\r\n", " "))).toEqual(split(paragraph));
  }
});

test("long tokens and long paragraphs lose nothing", () => {
  expect(split(`${"7".repeat(32_000)}x. Rents rose.`).join("")).toBe(`${"7".repeat(32_000)}x.Rents rose.`);
  expect(split("Rents rose by nine percent. ".repeat(3000))).toEqual(Array(3000).fill("Rents rose by nine percent."));
});

test("sentences are trimmed, in order, and hold every letter", async () => {
  const piece = fc.oneof(
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.constantFrom("Mr. ", "U.S. ", "The ", "rose", ". ", '!" ', "\n", "\r\n\r\n", "can't", "…", " "),
  );
  const letters = (text) => text.replace(/\P{L}/gu, "");
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 40 }), (pieces) => {
      const text = pieces.join("");
      const spans = splitSentences(text);
      expect(spans.every(({ start, end }, index) => start < end && start >= (spans[index - 1]?.end ?? 0))).toBe(true);
      expect(split(text).every((sentence) => sentence === sentence.trim())).toBe(true);
      expect(letters(split(text).join(""))).toBe(letters(text));
    }),
    { seed: 1, numRuns: 500 },
  );
});
