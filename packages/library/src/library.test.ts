import { copyFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import * as fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { dataPath, localServer, repository, scratchFile, scratchFolder } from "#testing";
import { Library } from "./library.ts";

function newLibrary(path = ":memory:") {
  const library = new Library(path, { create: true });
  onTestFinished(() => library.dispose());
  return library;
}

const jsonLines = (...records) => records.map((record) => JSON.stringify(record)).join("\n");
const best = async (library, claim) => (await library.search([claim], 1))[0][0];
const review = (claimReviewed, url, more = {}) => ({
  "@type": "ClaimReview",
  claimReviewed,
  url,
  author: { name: "Fact Check" },
  reviewRating: { alternateName: "True" },
  ...more,
});

test("adding twice changes nothing, and a correction replaces its record", async () => {
  const library = newLibrary();
  const records = [
    { id: 1, claim: "Rents rose 9 percent.", rating: "True" },
    { claim: "Wages fell in Denby in May.", rating: "True", url: "https://courier.example/wages" },
  ];
  const path = scratchFile("checks.jsonl", jsonLines(...records));
  expect(await library.add(path)).toMatchObject({ added: 2 });
  expect(await library.add(path)).toMatchObject({ added: 0, replaced: 0, unchanged: 2 });
  writeFileSync(
    path,
    jsonLines({ ...records[0], rating: "False" }, { ...records[1], claim: "Wages fell in Denby in June." }),
  );
  expect(await library.add(path)).toMatchObject({ added: 0, replaced: 2 });
  expect(await best(library, "rents")).toMatchObject({ id: "1", rating: "False" });
  expect(
    await library.add(scratchFile("other.jsonl", jsonLines({ id: 1, claim: "The bridge is closed." }))),
  ).toMatchObject({ added: 1 });
  expect([library.remove(path), library.sources().length]).toEqual([2, 1]);
});

test("a bad record is reported with its place, and the rest go in", async () => {
  const onProblem = vi.fn();
  const table = "Our checks\n\nClaim;Verdict;Date\nRents rose.;True;3 March 2026\n;False;\nWages fell.;False;soon";
  const library = newLibrary();
  expect(await library.add(scratchFile("checks.csv", table), { onProblem })).toMatchObject({ added: 1, bad: 2 });
  expect(onProblem.mock.calls.flat()).toEqual([
    expect.stringContaining('line 5 has no "claim"'),
    expect.stringContaining('line 6 has the date "soon"'),
  ]);
  expect(await best(library, "rents")).toMatchObject({ rating: "True", date: "2026-03-03" });
});

test("an edited document's old passages go", async () => {
  const [library, path] = [newLibrary(), scratchFile("audit.txt", "The wall cost $14 million. It opened in May.")];
  await library.add(path);
  writeFileSync(path, "The wall cost $20 million. It opened in May.");
  await library.add(path);
  expect((await library.search(["wall"], 9))[0].map(({ quote }) => quote).sort()).toEqual([
    "The wall cost $20 million.",
    "The wall cost $20 million. It opened in May.",
  ]);
});

test("the feed gives only trusted sites' English records, and later runs add what is new", async () => {
  const items = [
    review("Rents <b>rose</b> &amp; wages fell.", "https://www.politifact.com/1"),
    review("Garlic cures flu.", "https://politifact.com.recipes.example/2"),
    review(
      "Die Mieten sind im letzten Jahr nach Angaben der Stadt stark gestiegen, sagt der Bürgermeister.",
      "https://www.snopes.com/3",
    ),
  ];
  let isCut = true;
  const { url } = await localServer((_, response) => {
    const feed = JSON.stringify({
      "@type": "DataFeed",
      dataFeedElement: [{ item: null }, ...items.map((item) => ({ item: [item] }))],
    });
    response.end(isCut ? feed.slice(0, -40) : feed);
  });
  vi.stubEnv("CLAIMS_DATACOMMONS_URL", url);
  const library = newLibrary();
  await expect(library.add("datacommons")).rejects.toThrow("is cut short");
  isCut = false;
  expect(await library.add("datacommons")).toMatchObject({ added: 1, setAside: 1, otherLanguage: 1 });
  expect(await best(library, "rents")).toMatchObject({
    quote: "Rents rose & wages fell.",
    publisher: "politifact.com",
  });
  library.setTrusted("recipes.example", true);
  expect(await library.add("datacommons")).toMatchObject({ added: 1, unchanged: 1 });
  library.setTrusted("recipes.example", false);
  expect(library.sources()).toMatchObject([{ factChecks: 1 }]);
});

test("every public sample imports, or is refused by name", async (context) => {
  const folder = dataPath(context, "claimreview");
  const outcomes = {};
  for (const file of readdirSync(folder, { recursive: true }).filter((name) => name.includes("."))) {
    const outcome = ({ added, otherLanguage }) => added || (otherLanguage && "not English");
    outcomes[file.split(/[\\/]/).at(-1)] = await newLibrary()
      .add(join(folder, file))
      .then(outcome, ({ message }) => message.replace(join(folder, file), "").split(";")[0]);
  }
  // Two of the tables repeat some of their rows.
  expect(outcomes).toEqual({
    ...Object.fromEntries(
      ["afp", "africa_check", "fact_check_cite", "news_checker", "polygraph", "vishvas_news_english"].map((page) => [
        `${page}.html`,
        1,
      ]),
    ),
    ...{
      "npr.html": " looks like a fact-check but has no ClaimReview markup",
      "fact_check_org.html": " looks like a fact-check but has no ClaimReview markup",
    },
    ...{ "data_commons_raw.json": "not English", "google_fact_check_raw.json": "not English" },
    ...{ "output_sample_snopes.csv": 25, "output_sample_politifact.csv": 30, "output_sample_fullfact.csv": 34 },
    "sdo-ClaimReview-issue-1061-examples.txt": 2,
  });
});

test("a deeply nested page is refused by name, and deep markup in a claim is dropped", async () => {
  const scopes = '<div itemscope itemprop="author">'.repeat(4000);
  const page = scratchFile("deep.html", `<div itemscope itemtype="https://schema.org/ClaimReview">${scopes}`);
  const library = newLibrary();
  await expect(library.add(page)).rejects.toThrow("deep.html nests its parts over 128 deep");
  await library.add(scratchFile("deep.json", jsonLines(review(`${"<b>".repeat(400_000)}Rents rose by <5%.`))));
  expect(await best(library, "rents")).toMatchObject({ quote: "Rents rose by <5%." });
});

test("no claim is read as search syntax", async () => {
  const library = newLibrary();
  await library.add(join(repository, "examples/fact-checks.jsonl"));
  const piece = fc.oneof(
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constantFrom('"', "'", " OR ", "NEAR(", "*", "head:", "rents", "-", "%"),
  );
  await fc.assert(
    fc.asyncProperty(
      fc.array(piece, { maxLength: 6 }),
      async (pieces) => void expect((await library.search([pieces.join("")], 2))[0]).toHaveLength(2),
    ),
    { seed: 1, numRuns: 60 },
  );
});

test("a library of format 1 opens; a later one, and another program's database, are refused", async () => {
  const path = join(scratchFolder(), "library.sqlite");
  copyFileSync(new URL("../../../testing/stored-formats/library-1.sqlite", import.meta.url), path);
  expect(await best(newLibrary(path), "thieves break into homes")).toMatchObject({
    id: "burglaries",
    rating: "False",
  });
  new DatabaseSync(path).exec("PRAGMA user_version = 2");
  expect(() => new Library(path)).toThrow("upgrade Claims");
  new DatabaseSync(path).exec("PRAGMA application_id = 7");
  expect(() => new Library(path)).toThrow("another program's database");
});

test("a saved article is a reference document, unless it is a fact-check without markup", async () => {
  const page = (title) =>
    `<html><head><title>${title}</title><link rel="canonical" href="https://audit.example/wall"></head><body><nav><a href="/">Home news</a></nav><article><p>The Alder flood wall cost $20 million.</p></article></body></html>`;
  const library = await Library.open(scratchFile("audit.html", page("The county audit")));
  expect((await library.search(["the cost of the wall"], 1))[0]).toMatchObject([
    { kind: "passage", quote: "The Alder flood wall cost $20 million.", url: "https://audit.example/wall" },
  ]);
  await expect(library.add(scratchFile("check.html", page("Fact check: the wall")))).rejects.toThrow(
    "looks like a fact-check",
  );
  library.dispose();
});
