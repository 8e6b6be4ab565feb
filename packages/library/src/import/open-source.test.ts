import { join } from "node:path";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { dataPath, repository, scratchFile } from "#testing";
import { checksInText } from "./checks-in-text.ts";
import { openSource } from "./open-source.ts";

async function readPath(path, options = {}) {
  const items = await Array.fromAsync((await openSource(path, options)).items);
  const entries = items.flatMap(({ entry }) => entry ?? []);
  return {
    checks: entries.filter(({ kind }) => kind === "fact-check"),
    passages: entries.filter(({ kind }) => kind === "passage"),
    notes: items.flatMap(({ note }) => note ?? []).join("\n"),
  };
}

const read = (name, content, options) => readPath(scratchFile(name, content), options);
const CLAIM = "The Alder flood wall cost $90 million.";
const TRUTH = "The county audit puts the bill at $20 million.";
const page = (body) => `<html><head><title>The Alder wall</title></head><body>${body}</body></html>`;
const report = (count) =>
  Array.from({ length: count }, (_, road) => `Road ${road} was resurfaced in the spring.`).join(" ");

test.for([
  ["a.txt", `Claim: ${CLAIM}\nFact: FALSE\n${TRUTH}`, "FALSE"],
  ["a.txt", `Claim: ${CLAIM} Fact: FALSE. ${TRUTH}`, "FALSE"],
  [
    "a.txt",
    `THE CLAIM\r\n\r\n${CLAIM}\r\n\r\nTHE FACTS\r\n\r\n${TRUTH}\r\n\r\nOUR VERDICT\r\n\r\nMostly false`,
    "Mostly false",
  ],
  ["a.txt", `Rating: Pants on Fire!\nStatement: ${CLAIM}\nSource: a leaflet`, "Pants on Fire"],
  ["a.txt", `What was claimed\n${CLAIM}\nOur verdict\nThis is not true. ${TRUTH}`, "not true"],
  ["a.txt", `Myth 1 – ${CLAIM}\nReality – ${TRUTH}`, "Myth"],
  ["a.md", `# The wall\n\n- **Claim:** ${CLAIM}\n- **Verdict:** ❌ False\n\n${TRUTH}`, "False"],
  ["a.html", page(`<article><p><b>Claim:</b> ${CLAIM}</p><p>Fact: FALSE</p><p>${TRUTH}</p></article>`), "FALSE"],
  [
    "a.html",
    page(`<article><h2>Claim</h2><p>${CLAIM}</p><h2>Rating</h2><p>False</p><p>${TRUTH}</p></article>`),
    "False",
  ],
  [
    "a.html",
    page(`<aside><p>Claim: ${CLAIM}</p><p>Verdict: False</p></aside><article><p>${CLAIM} ${TRUTH}</p></article>`),
    "False",
  ],
  ["a.jsonl", JSON.stringify({ text: `Claim: ${CLAIM}\nVerdict: False` }), "False"],
  ["a.jsonl", JSON.stringify({ text: CLAIM, label: "fake" }), "fake"],
  ["a.jsonl", JSON.stringify({ text: CLAIM, label: false }), "false"],
  ["a.jsonl", `# Our checks\n${JSON.stringify({ claim: CLAIM, label: "False" })}`, "False"],
  ["a.md", `| Claim | Verdict |\n|---|---|\n| ${CLAIM} | False |`, "False"],
  [
    "a.html",
    page(`<table><tr><th>Claim</th><th>Status</th></tr><tr><td>${CLAIM}</td><td>False</td></tr></table>`),
    "False",
  ],
  [
    "a.html",
    page(`<table><tr><th>Claim</th><td>${CLAIM}</td></tr><tr><th>Verdict</th><td>False</td></tr></table>`),
    "False",
  ],
  ["a.csv", `Text,Status\n${CLAIM},FALSE`, "FALSE"],
  ["a.txt", `Claim\tStatus\n${CLAIM}\tFalse`, "False"],
])("a plain check in %s is a fact-check, and no evidence: %j", async ([name, content, rating]) => {
  const { checks, passages, notes } = await read(name, content);
  expect({ checks, passages }).toMatchObject({ checks: [{ quote: CLAIM, rating }], passages: [] });
  expect(notes).not.toBe("");
});

test.for([
  ["a.txt", `Fact check: the wall\n\n${CLAIM} So says a leaflet. ${TRUTH}`],
  ["a.txt", `${CLAIM}\n\nVerdict: False\n\n${TRUTH}`],
  ["a.txt", `${CLAIM} This is a myth. ${TRUTH}`],
  ["a.txt", `Claim: ${CLAIM}\n\nWe could not confirm it.\n\nThe bridge is shut.\nVerdict: True`],
  ["a.txt", `FALSE: ${CLAIM}`],
  ["a.txt", `${CLAIM} - false\nThe bridge is shut - true`],
  ["a.txt", `${CLAIM} ${TRUTH} We rate this claim Mostly False.`],
  ["a.txt", `Claim: ${CLAIM}\nFact: ${TRUTH}`],
  ["a.txt", `Claim: ${CLAIM}\nVerdict: True, but only in a leaflet.`],
  ["a.txt", `Rating: False\nClaim: ${CLAIM}\n\nRating: True\nClaim: The bridge is shut.`],
  ["a.md", `| Myth | Fact |\n|---|---|\n| ${CLAIM} | ${TRUTH} |`],
  ["a.html", page(`<article><p>${CLAIM}</p><figure><img alt="Rating: False"></figure><p>${TRUTH}</p></article>`)],
  ["a.csv", `title,text,label\nThe wall,${CLAIM},FAKE`],
  ["a.csv", `text,label\n${CLAIM},1`],
  ["a.csv", `text,category\n${CLAIM},hoax`],
  ["a.jsonl", JSON.stringify({ text: CLAIM, is_fake: true })],
  ["a.jsonl", JSON.stringify({ explanation: CLAIM, rating: "False" })],
])("a check in %s with no plain claim and rating gives neither a rating nor evidence: %j", async ([name, content]) => {
  expect(await read(name, content)).toEqual({
    checks: [],
    passages: [],
    notes: expect.stringContaining("used as evidence"),
  });
});

test.for([
  ["a.txt", `Credit rating: AA\nStatus: final\n\nConclusion\n\n${CLAIM} We rate the risk as low.`],
  ["a.txt", `Statement: ${CLAIM}\n\nFalse alarms fell by a tenth. The verdict: guilty.`],
  ["a.csv", `text,status,label\n${CLAIM},published,flooding`],
  ["a.jsonl", JSON.stringify({ text: CLAIM, archived: false })],
])("a reference document in %s stays one: %j", async ([name, content]) => {
  const { checks, passages } = await read(name, content);
  expect(checks).toEqual([]);
  expect(passages).toContainEqual(expect.objectContaining({ quote: expect.stringContaining(CLAIM) }));
});

test("a long report loses only the claim that it checks, wherever that is repeated", async () => {
  const text = `Some say the Alder flood wall cost $90 million.\n\n${report(40)}\n\nMyth: ${CLAIM}\nFact: ${TRUTH}`;
  const { checks, passages, notes } = await read("report.txt", text);
  expect(checks).toMatchObject([{ quote: CLAIM, rating: "Myth" }]);
  expect(passages.map(({ quote }) => quote).join(" ")).toBe(report(40));
  expect(notes).toContain("3 of its sentences");
  expect((await read("report.txt", text, { asReference: true })).passages).toHaveLength(43);
});

test("each of several checks keeps its own rating and speaker", async () => {
  const text = `Claim: ${CLAIM}\nClaimed by: Tom Whitlock\nVerdict: False\n\nClaim: Rents rose.\n\nClaim: Wages fell.\nVerdict: True`;
  expect((await read("a.txt", text)).checks).toMatchObject([
    { quote: CLAIM, rating: "False", claimant: "Tom Whitlock" },
    { quote: "Wages fell.", rating: "True", claimant: undefined },
  ]);
});

test("whatever stands around it, a claim under its label is never a passage", async () => {
  const piece = fc.constantFrom("Claim:", "Fact", "Verdict:", "True", "False.", "\n", "\n\n", "|", TRUTH, "Myth", "1.");
  const noise = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(" "));
  await fc.assert(
    fc.asyncProperty(noise, noise, async (before, after) => {
      const text = `${report(400)}\n\n${before}\n\nClaim: ${CLAIM}\nVerdict: False\n\n${after}`;
      const { checks, passages } = await read("a.txt", text);
      expect(passages.filter(({ quote }) => quote.includes("$90"))).toEqual([]);
      expect(checks.filter(({ quote, rating }) => quote === CLAIM && rating !== "False")).toEqual([]);
      for (const { start, end } of checksInText(text)) expect(start).toBeLessThanOrEqual(end);
    }),
    { seed: 1, numRuns: 40 },
  );
});

test("a newsroom's sheet is read by its values, and the columns are named", async () => {
  const sheet =
    "Claim;Status;Label;Date;Date said\nCafé rents rose.;Published;False;25/03/2026;\nWages fell.;Draft;True;05/03/2026;01/03/2026";
  expect(await read("checks.csv", Buffer.from(sheet, "latin1"))).toMatchObject({
    checks: [
      { quote: "Café rents rose.", rating: "False", date: "2026-03-25" },
      { rating: "True", date: "2026-03-05", claimDate: "2026-03-01" },
    ],
    notes:
      'columns used: claim from "Claim", rating from "Label", date from "Date", claimDate from "Date said"; not used: "Status"\ndates were read day first',
  });
});

test("what a sheet leaves open is asked, and the user's answer is taken", async () => {
  const path = scratchFile("checks.csv", "Words,Score,Date\nRents rose.,Bunk,05/03/2026");
  await expect(readPath(path)).rejects.toThrow('no column "claim" among "Words, Score, Date"; name one with --column');
  const columns = { claim: "Words", rating: "Score" };
  await expect(readPath(path, { columns: { ...columns, url: "Page" } })).rejects.toThrow('has no column "Page"');
  await expect(readPath(path, { columns: { score: "Score" } })).rejects.toThrow('"score" is not a field');
  await expect(readPath(path, { columns })).rejects.toThrow(/line 2 has the date "05\/03\/2026".*--date-order/);
  expect((await readPath(path, { columns, dateOrder: "month-first" })).checks).toMatchObject([
    { quote: "Rents rose.", rating: "Bunk", date: "2026-05-03" },
  ]);
});

test("a workbook is read", async () => {
  const { checks } = await readPath(join(repository, "packages/readers/samples/fact-checks.xlsx"));
  expect(checks).toMatchObject([
    { quote: "Rents rose & rose.", rating: "FALSE", date: "2026-02-01" },
    { quote: "Wages fell.", date: "2026-03-25" },
  ]);
});

test("a passage keeps its page", async (context) => {
  const { passages } = await readPath(dataPath(context, "inputs/pdf/federal-register-2020-17221.pdf"));
  expect([passages[0].page, passages.at(-1).page]).toEqual([1, 15]);
});

test("a claim's date and its review's are told apart", async (context) => {
  const first = async (file) => (await readPath(dataPath(context, "claimreview/claimskg", file))).checks[0];
  expect(await first("output_sample_politifact.csv")).toMatchObject({ date: "2021-07-22", claimDate: "2021-07-20" });
  expect(await first("output_sample_snopes.csv")).toMatchObject({ date: "2021-07-21", claimDate: undefined });
  const record = { vclaim: CLAIM, url: "/factchecks/2021/jan/29/a/b/", date: "stated on January 27, 2021 in remarks:" };
  expect((await read("a.jsonl", JSON.stringify(record))).checks).toMatchObject([
    { date: "2021-01-29", claimDate: "2021-01-27", publisher: "PolitiFact" },
  ]);
});
