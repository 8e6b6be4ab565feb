import { stripVTControlCharacters } from "node:util";
import { parse } from "csv-parse/sync";
import { expect, test } from "vitest";
import { check, documentFromBytes, formatReports, REPORT_FORMATS } from "./index.ts";

const SENTENCE = "Unemployment fell by 4 percent in 2024.";

const SAME = {
  id: "1",
  relation: "same",
  score: 1,
  quote: SENTENCE,
  rating: "Mostly True",
  publisher: "Courier",
  url: "https://courier.example/1",
  date: "2026-03-12",
  claimant: "Tom Whitlock",
  claimDate: "2026-03-09",
};
const EARLIER = {
  ...SAME,
  relation: "checked-before",
  quote: "Unemployment fell to 4 percent in 2024.",
  statement: SENTENCE,
  differences: [
    { kind: "wording", ours: "by", theirs: "to" },
    { kind: "speaker", ours: "ORTIZ", theirs: "Tom Whitlock" },
  ],
  withheld: "No label, because the words differ.",
};

async function reportWith(label, evidence, text = `ORTIZ: ${SENTENCE}`) {
  const report = await check(text, { detector: "fast", all: true });
  const verdict = { label, basis: label === "unverified" ? "none" : "fact-check", evidence };
  return { ...report, claims: report.claims.map((claim) => ({ ...claim, verdict })) };
}

const formatted = async (format, reports, style) =>
  (await Array.fromAsync(formatReports(reports, format, style))).join("");
const verdictLines = async (report, style) => (await formatted("text", [report], style)).split("\n").slice(4, -1);
const csvRow = async (report) => parse(await formatted("csv", [report]), { bom: true, columns: true })[0];

test("a relayed rating leads with the publisher's own words, the claimant and the date", async () => {
  const report = await reportWith("true", [SAME]);
  expect(await verdictLines(report)).toEqual([
    "      Rated “Mostly True” by Courier on 2026-03-12",
    `      Same claim, said by Tom Whitlock on 2026-03-09: “${SENTENCE}”`,
    "      https://courier.example/1",
  ]);
  expect(await csvRow(report)).toMatchObject({
    ...{ verdict: "true", rating: "Mostly True", finding: "Rated “Mostly True” by Courier" },
    ...{ claimant: "Tom Whitlock", claim_date: "2026-03-09", earlier_rating: "" },
  });
});

test("an earlier check shows both claims with what differs, and whose the rating is", async () => {
  const report = await reportWith("unverified", [EARLIER]);
  expect(await verdictLines(report)).toEqual([
    "      UNVERIFIED but see what was checked before",
    "      Checked before",
    "        That claim, said by «Tom Whitlock» on 2026-03-09: “Unemployment fell «to» 4 percent in 2024.”",
    "        This claim, said by «ORTIZ»: “Unemployment fell «by» 4 percent in 2024.”",
    "        That claim, not this one, was rated “Mostly True” by Courier on 2026-03-12",
    "        No label, because the words differ.",
    "        https://courier.example/1",
  ]);
  expect(await csvRow(report)).toMatchObject({
    ...{ verdict: "unverified", relation: "checked-before", rating: "", withheld: EARLIER.withheld },
    that_claim: "Unemployment fell «to» 4 percent in 2024.",
    this_claim: "Unemployment fell «by» 4 percent in 2024.",
    earlier_rating: "That claim, not this one, was rated “Mostly True”",
    differences: "wording: “by” here, “to” there; speaker: “ORTIZ” here, “Tom Whitlock” there",
  });
});

test("in colour, an earlier check has the same marks and none of a verdict's colours", async () => {
  const report = await reportWith("unverified", [{ ...EARLIER, relation: "opposite" }]);
  const coloured = await formatted("text", [report], { colour: true, width: 50 });
  expect(stripVTControlCharacters(coloured)).toBe(await formatted("text", [report], { width: 50 }));
  expect(coloured).toContain("\x1b[1m«by»");
  expect(["\x1b[31m", "\x1b[32m", "\x1b[33m"].filter((colour) => coloured.includes(colour))).toEqual([]);
});

test("CSV keeps its first columns in place, and gives both sides when publishers disagree", async () => {
  const row = await csvRow(await reportWith("unverified", [SAME, { ...SAME, rating: "False", publisher: "Ledger" }]));
  expect(Object.keys(row).slice(0, 16).join(" ")).toBe(
    "source rank score speaker time page sentence verdict basis relation quote rating publisher date url group",
  );
  expect(row).toMatchObject({
    ...{ rating: "Mostly True", publisher: "Courier", finding: "Unverified as the sources give no one answer" },
    other_evidence: expect.stringContaining("Rated “False” by Ledger"),
  });
});

test("a document's date is given once, and a post's own beside it", async () => {
  const posts = `text,date\n${SENTENCE},2026-03-01\nRents rose 9 percent.,`;
  const document = await documentFromBytes(Buffer.from(posts), { source: "posts.csv" });
  const report = await check(document, { detector: "fast", all: true, date: "2026-04-02" });
  expect((await formatted("text", [report])).match(/2026-\S{5}/g)).toEqual(["2026-04-02", "2026-03-01"]);
  const rows = parse(await formatted("csv", [report]), { bom: true, columns: true });
  expect(rows.map((row) => row.said_on).sort()).toEqual(["2026-03-01", "2026-04-02"]);
});

test("no cell of the CSV runs as a formula", async () => {
  const evidence = [{ ...SAME, publisher: "@Courier", claimant: "\x1b=2+2" }];
  expect(await csvRow(await reportWith("true", evidence, "=1+1 percent, they say."))).toMatchObject({
    sentence: "'=1+1 percent, they say.",
    publisher: "'@Courier",
    claimant: "'=2+2",
  });
});

test("ClaimReview gives each relayed review once, as its publisher wrote it", async () => {
  const rated = await reportWith("true", [{ ...SAME, quote: "</script>" }]);
  const reviews = await formatted("claimreview", [await reportWith("unverified", [EARLIER]), rated, rated]);
  expect(reviews).not.toContain("<");
  expect(JSON.parse(reviews)).toEqual([
    {
      "@context": "https://schema.org",
      "@type": "ClaimReview",
      claimReviewed: "</script>",
      url: SAME.url,
      datePublished: "2026-03-12",
      author: { "@type": "Organization", name: "Courier" },
      reviewRating: { "@type": "Rating", alternateName: "Mostly True" },
      itemReviewed: { "@type": "Claim", author: { name: "Tom Whitlock" }, datePublished: "2026-03-09" },
    },
  ]);
});

test.for(REPORT_FORMATS)("escape sequences do not reach the terminal in %s", async (format) => {
  const text = "Rents \x1b]0;title\x07rose \x9b2J9\x7f percent\u202e.";
  const fields = { quote: text, statement: text, claimant: text, rating: text, url: text, withheld: text };
  const report = await reportWith(
    "true",
    [SAME, EARLIER].map((each) => ({ ...each, ...fields })),
    text,
  );
  const printed = await formatted(format, [{ ...report, source: text }]);
  expect(printed).toContain("percent");
  expect(printed.replace(/\r?\n/g, "")).not.toMatch(/[\p{Cc}\u202e]/u);
  if (format === "jsonl") expect(JSON.parse(printed).source).toBe(text);
});
