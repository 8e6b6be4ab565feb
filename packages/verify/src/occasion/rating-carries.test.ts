import { expect, test } from "vitest";
import { parse } from "../parse/parse.ts";
import { occasionsOf, ratingCarries } from "./rating-carries.ts";
import { isSamePerson } from "./same-person.ts";

const CHECKED = { claimant: "Elena Ortiz", claimDate: "2026-03-02" };
const SOON = { speaker: "ORTIZ", date: "2026-03-30" };
const LATER = { speaker: "ORTIZ", date: "2026-04-03" };
const ANOTHER = { speaker: "Tom Whitlock", date: "2026-03-03" };

test.for([
  ["Crime is rising.", SOON, true],
  ["Crime is rising.", LATER, false],
  ["Crime is rising.", ANOTHER, false],
  ["Crime is rising.", { speaker: "ORTIZ" }, false],
  ["They cut it in half.", SOON, false],
  ["I voted against the Tarn levy in 2024.", LATER, true],
  ["I voted against the Tarn levy in 2024.", ANOTHER, false],
  ["Denby built 300 homes in 2024.", {}, true],
  ["Denby built 300 homes in 2026.", ANOTHER, false],
  ["Denby opened its port on 5 January 2026.", ANOTHER, true],
  ["Denby has built 300 homes since 2024.", ANOTHER, false],
  ["Denby had its wettest year on record in 2024.", ANOTHER, false],
  ["Unemployment fell to 4 percent in 2024.", ANOTHER, false],
  ["Exports to Orsenia fell in 2024.", ANOTHER, false],
  ["The mayor visited Denby in 2024.", ANOTHER, false],
  ["The Supreme Court banned fireworks in 2024.", ANOTHER, false],
  ["Burglaries in Bath doubled in 2024.", ANOTHER, true],
  ["Lionel Brask died.", ANOTHER, false],
])("a rating of %j carries to %j: %s", async ([text, occasion, carries]) => {
  const occasions = occasionsOf({ text, ...occasion }, CHECKED);
  expect(await ratingCarries(parse(text, CHECKED.claimDate), occasions, async () => false)).toBe(carries);
});

test.each([
  ["WHITLOCK", "Tom Whitlock", true],
  ["Councilman Whitlock", "Tom J. Whitlock", true],
  ["Ann Whitlock", "Tom Whitlock", false],
  ["Tom Whitlock Jr.", "Tom Whitlock", false],
  ["WHITLOCK", "Friends of Tom Whitlock", false],
  ["Mr. Whitlock", "Mrs. Whitlock", false],
])("%s and %s are one person: %s", (first, second, isSame) => {
  expect(isSamePerson(first, second)).toBe(isSame);
});

test.for([
  ["Garlic cures malaria.", true],
  ["Sharks have no bones.", true],
  ["Tessel fever has no cure.", false],
  ["Glaciers are melting.", false],
  ["Cannabis is legal.", false],
])("where a model takes %j for a fact of nature, its rating carries: %s", async ([text, carries]) => {
  expect(await ratingCarries(parse(text), occasionsOf({ text }, CHECKED), async () => true)).toBe(carries);
});
