import { afterAll, beforeAll, expect, test } from "vitest";
import { Library } from "../library.ts";

const ORTIZ = { speaker: "Mayor Elena Ortiz", date: "2026-03-20" };
const TOWNS = "Alder Birch Corby Denby Elgin Filey Goole Hythe Ilkley Jarrow Kendal Lewes Malton Newlyn".split(" ");
const CHECKS = {
  burglaries: "Burglaries in Millhaven have doubled since 2022.",
  bridge: "The new footbridge cost taxpayers $12 million.",
  buses: "Bus fares have gone up by a third in two years.",
  water: "Water bills have gone up by a third in two years.",
  shark: "A viral photograph shows a shark swimming along a flooded motorway.",
  ...Object.fromEntries(TOWNS.map((town, place) => [town, `${town} has closed ${place + 2} schools since 2020.`])),
  ...Object.fromEntries(TOWNS.map((town) => [`${town} teachers`, `Teachers in ${town} earn less than in 2020.`])),
};

const library = new Library(":memory:");
beforeAll(async () => {
  await library.addRecords("test", [
    ...Object.entries(CHECKS).map(([id, quote]) => ({
      id,
      entry: { kind: "fact-check", quote, rating: "False", claimant: "Elena Ortiz", claimDate: "2026-03-02" },
    })),
    { id: "audit", entry: { kind: "passage", quote: "The harbour wall was repaired in 2024." } },
  ]);
}, 300_000);
afterAll(() => library.dispose());

const spoken = (more = {}) => ({ ...ORTIZ, statements: [], surroundings: { before: [], after: [] }, ...more });
const find = async (claim, context, top = 8) => (await library.search([claim], top, { contexts: [context] }))[0];
const likely = (found) => found.filter(({ isLikelyCheck }) => isLikelyCheck).map(({ id }) => id);

test.for([
  ["We've got twice as many break-ins here in Millhaven as we had in 2022, folks.", ["burglaries"]],
  ["Twelve million dollars of your money, for a footbridge!", ["bridge"]],
  ["The footbridge opens on Saturday, and I hope to see you there.", []],
  ["Good evening, Millhaven.", []],
  ["Our library lent 4,100 books in May.", []],
  ["Taxes.", []],
  ["The harbour wall was repaired in 2024.", []],
])("in a small library, the likely checks of %j are %j", async ([claim, ids]) => {
  expect(likely(await find(claim, spoken()))).toEqual(ids);
});

test.for([
  ["Nobody can afford to take the bus.", "buses"],
  ["Just look at your water bill.", "water"],
])("after %j, an unclear sentence is about %s", async ([before, id]) => {
  const context = spoken({ surroundings: { before: [before], after: [] } });
  expect((await find("It has gone up by a third in two years.", context))[0].id).toBe(id);
});

test("a statement's own check is found, although the rest of the sentence is nearer to many others", async () => {
  const claim = `They closed schools in ${TOWNS.join(", ")} since 2020, teachers earn less, and it cost twelve million.`;
  expect((await find(claim, spoken())).map(({ id }) => id)).not.toContain("bridge");
  const statements = ["The new footbridge cost taxpayers $12 million."];
  expect((await find(claim, spoken({ statements }))).map(({ id }) => id)).toContain("bridge");
});

test.for([
  ["alone", undefined],
  ["in a speech", spoken({ surroundings: { before: ["Think of the children."], after: [] } })],
])(
  "%s, the first eight depend on neither top, roughly nor the other claims",
  { timeout: 300_000 },
  async ([, context]) => {
    const claims = ["Schools have been closing since 2020.", "Teachers earn less.", "Thank you.", CHECKS.Denby];
    const contexts = context && claims.map(() => context);
    const many = await library.search(claims, 30, { contexts });
    const rough = await library.search(claims, 8, { contexts, roughly: true });
    for (const [place, claim] of claims.entries()) {
      const first = await find(claim, context);
      expect(new Set(many[place].map(({ id }) => id)).size).toBe(30);
      expect(many[place].slice(0, 8)).toEqual(first);
      expect(rough[place]).toEqual(
        first.filter(({ similarity, isLikelyCheck }) => isLikelyCheck || similarity >= 0.45),
      );
    }
  },
);
