import * as fc from "fast-check";
import { expect, test } from "vitest";
import { differences, plainClaim } from "./differences.ts";
import { quantities } from "./quantities.ts";

const between = (first, second) => differences(plainClaim(first), plainClaim(second));

test.each([
  ["$1.2 million", "1,200,000 dollars", "$1.2m"],
  ["two hundred and fifty thousand", "250,000", "250k"],
  ["half", "50 percent", "50%"],
  ["half a million", "500,000", "0.5 million"],
  ["three quarters", "75 per cent", "three-quarters"],
  ["more than twenty-one", "over 21", "at least 21"],
  ["doubled", "2 times", "twice"],
])("%s is %s and %s", (...spellings) => {
  expect(quantities(spellings[0])).toHaveLength(1);
  for (const spelling of spellings) expect(quantities(spelling)).toEqual(quantities(spellings[0]));
});

test("any whole number is read, with or without commas", async () => {
  await fc.assert(
    fc.property(fc.integer({ min: -1e11, max: 1e11 }), (value) => {
      for (const text of [`${value}`, value.toLocaleString("en")])
        expect(quantities(`It was ${text}, they say.`)).toEqual([{ value, unit: "", bound: "exactly" }]);
    }),
    { seed: 1 },
  );
});

test.each([
  ["name", "North Dakota has the lowest jobless rate", "South Dakota has the lowest jobless rate."],
  ["name", "Coal jobs fell in West Virginia.", "Coal jobs fell in Virginia."],
  ["name", "Bill Clinton signed it.", "Hillary Clinton signed it."],
  ["name", "Ortiz raised taxes.", "Whitlock raised taxes."],
  ["quantity", "Rents rose 9 percent.", "Rents rose 9 percentage points."],
  ["quantity", "Rents rose in 2019.", "Rents rose in 2020."],
  ["quantity", "It fell from 7 to 4 percent.", "It fell from 4 to 7 percent."],
  ["quantity", "More than 40 homes flooded.", "Fewer than 40 homes flooded."],
  ["period", "It costs $50 a month.", "It costs $50 a year."],
  ["direction", "Crime rose in Denby.", "Crime fell in Denby."],
  ["polarity", "Vaccines cause autism.", "Vaccines don’t cause autism."],
  ["scope", "Vaccines cause autism.", "It is a myth that vaccines cause autism."],
  ["scope", "Vaccines cause autism.", "Vaccines cause autism?"],
  ["roles", "Women earn more than men.", "Men earn more than women."],
  ["roles", "Ortiz sued Whitlock.", "Ortiz was sued by Whitlock."],
])("%s: %s / %s", (difference, first, second) => {
  expect(between(first, second)).toContain(difference);
  expect(between(second, first)).toContain(difference);
});

test.each([
  ['Says "Barack Obama raised taxes in the U.S."', "And Obama increased taxes in the United States."],
  ["Ortiz sued Whitlock.", "Whitlock was sued by Ortiz."],
  ["In 2019, rents in Leeds rose 9%.", "Rents in Leeds rose nine percent in 2019."],
])("no exact difference: %s / %s", (first, second) => {
  expect(between(first, second)).toEqual([]);
});
