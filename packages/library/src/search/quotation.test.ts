import * as fc from "fast-check";
import { expect, test } from "vitest";
import { quotationOf, wordCodes } from "./quotation.ts";

const WEIGHTS = { the: 0, of: 0, rents: 1, wages: 2, fell: 3, rose: 4, "12": 5, café: 6 };
const someWords = (maxLength) => fc.array(fc.constantFrom(...Object.keys(WEIGHTS)), { minLength: 1, maxLength });
const weightOf = (words) => [...new Set(words)].reduce((total, word) => total + WEIGHTS[word], 0);
const stretches = (words, length) => words.map((_, start) => words.slice(start, start + length));

test("what a text quotes of a claim is what a slow search finds, whatever the case and punctuation", async () => {
  await fc.assert(
    fc.property(someWords(8), someWords(6), fc.nat(40), someWords(6), (claim, start, gap, end) => {
      const text = [...start, ...Array(gap).fill("other"), ...end];
      const runs = claim
        .flatMap((_, length) => stretches(claim, length + 1))
        .filter((run) => ` ${text.join(" ")} `.includes(` ${run.join(" ")} `));
      const windows = stretches(text, 30).map((window) => weightOf(claim.filter((word) => window.includes(word))));
      const whole = weightOf(claim) || 1;
      expect(quotationOf(claim.join(" "), (word) => WEIGHTS[word])(wordCodes(text.join(", “").toUpperCase()))).toEqual({
        longestRun: Math.max(0, ...runs.map((run) => run.length)),
        inRuns: weightOf(runs.filter((run) => run.length > 1).flat()) / whole,
        inWindow: Math.max(...windows) / whole,
      });
    }),
    { seed: 1, numRuns: 300 },
  );
});
