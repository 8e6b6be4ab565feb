import * as fc from "fast-check";
import { expect, test } from "vitest";
import { words } from "./words.ts";

test("keeps numbers and contractions whole, whatever the apostrophe", () => {
  expect(words("It isn’t $1,200.50, or 3%?")).toEqual(["it", "isn't", "$", "1,200.50", "or", "3", "%", "?"]);
});

test("ASCII text has the same words beside other characters as alone", async () => {
  await fc.assert(
    fc.property(fc.string(), (text) => void expect(words(`${text} é`)).toEqual([...words(text), "é"])),
    { seed: 1, numRuns: 500 },
  );
});
