import * as fc from "fast-check";
import { expect, test } from "vitest";
import { findFigures } from "./figures.ts";
import { tokenize } from "./tokenize.ts";

const figures = (text) => findFigures(text).map(({ figure }) => figure);

test.each([
  [1_200_000, "$", "exactly", ["$1.2 million", "1,200,000 dollars", "$1.2m", "one point two million dollars"]],
  [250_000, "", "exactly", ["two hundred and fifty thousand", "250,000", "250k"]],
  [1_500_000_000, "", "exactly", ["one and a half billion", "1.5bn"]],
  [500_000, "", "exactly", ["half a million", "0.5 million"]],
  [25, "%", "exactly", ["a quarter", "one in four", "25 per cent", "1 out of every 4"]],
  [-3, "%", "exactly", ["−3%", "-3 percent", "minus three percent"]],
  [3, "points", "exactly", ["3 percentage points", "three percentage-point"]],
  [21, "", "above", ["more than twenty-one", "over 21", ">21"]],
  [21, "", "at least", ["at least 21", "no fewer than 21", "≥ 21"]],
  [3, "th", "exactly", ["third", "3rd"]],
])("%d%s, %s, is read from %j", (value, unit, bound, spellings) => {
  for (const spelling of spellings) expect(figures(spelling), spelling).toEqual([{ value, unit, bound }]);
});

test("any whole number is read, with or without commas", async () => {
  const property = fc.property(fc.integer({ min: -1e11, max: 1e11 }), (value) => {
    for (const text of [`${value}`, value.toLocaleString("en")])
      expect(figures(`It was ${text}, they say.`)).toEqual([{ value, unit: "", bound: "exactly" }]);
  });
  await fc.assert(property, { seed: 1 });
});

test("every visible character is in exactly one token", async () => {
  const pieces = fc.constantFrom(
    ..."a|one|half|over|9|1,200|.5|$|%|−|-|>|'s|n't|can|not|U.S.|mg|é|²|:|,|.| | | ".split("|"),
  );
  const property = fc.property(fc.array(pieces, { maxLength: 14 }), (parts) => {
    const text = parts.join("");
    const tokens = tokenize(text);
    expect(
      tokens
        .map(({ start, end }) => text.slice(start, end))
        .join("")
        .replaceAll(" ", ""),
    ).toBe(text.replaceAll(" ", ""));
  });
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});
