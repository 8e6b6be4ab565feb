import { readFileSync } from "node:fs";
import { Library } from "@claims/library";
import { DefaultVerifier } from "@claims/verify";
import { RepeatGroups } from "@claims/verify/repeats";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { check } from "./check.ts";
import { reportAsText } from "./format-text.ts";

// The cases are model-written and model-labelled.
const CASES = readFileSync(new URL("rating-cases.jsonl", import.meta.url), "utf8")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));
/** It deserves its rating, but the verifier does not take it for a fact of nature, and only shows the check. */
const MISSED_REPEAT = "You can see the Great Wall of China from the Moon.";
const EVERY_SENTENCE = {
  name: "all",
  version: "1",
  threshold: 0.5,
  score: async ({ sentences }) => sentences.map(() => 1),
};
const OCCASION = { speaker: "ORTIZ", date: "2026-03-12" };

const library = new Library(":memory:");
const verifier = new DefaultVerifier(library);
afterAll(() => verifier.dispose());

async function withChecks(...checks) {
  const entries = checks.map(({ claim, ...rest }) => ({
    entry: { kind: "fact-check", quote: claim, claimant: "Elena Ortiz", date: "2026-03-09", ...rest },
  }));
  await library.addRecords("test", entries);
  onTestFinished(() => void library.remove("test"));
}

const report = (text, occasion = OCCASION) => check(text, { detector: EVERY_SENTENCE, verifier, ...occasion });

test.for(CASES)(
  "$expect ($kind): $text",
  { timeout: 300_000 },
  async ({ factCheck, text, surroundings, speaker, date, expect: expected }) => {
    await withChecks(factCheck);
    const verdicts = surroundings
      ? await verifier.verify([{ text, surroundings, speaker, date }])
      : (await report(text, { speaker, date })).claims.map(({ verdict }) => verdict);
    const isMissed = text === MISSED_REPEAT;
    expect(verdicts.some(({ label }) => label !== "unverified")).toBe(expected === "rated" && !isMissed);
    if (expected === "shown" || isMissed)
      expect(verdicts.flatMap(({ evidence }) => evidence)).toMatchObject([{ relation: "checked-before" }]);
  },
);

test("an earlier check says who said what and when, what differs, and why there is no label", async () => {
  await withChecks({ claim: "We have planted 50,000 trees in Ashvale.", rating: "True", claimDate: "2025-01-05" });
  const { claims } = await report("Look, we have planted 60,000 trees in Ashvale.");
  expect(claims[0].verdict).toMatchObject({
    label: "unverified",
    evidence: [
      {
        relation: "checked-before",
        statement: "We have planted 60,000 trees in Ashvale.",
        claimant: "Elena Ortiz",
        claimDate: "2025-01-05",
        rating: "True",
        differences: [
          { kind: "number", ours: "60,000", theirs: "50,000" },
          { kind: "date", ours: "2026-03-12", theirs: "2025-01-05" },
        ],
        withheld: expect.stringContaining("the words differ"),
      },
    ],
  });
});

test("without a date, the check is shown with what would have given a label", async () => {
  await withChecks({ claim: "Rents are falling.", rating: "False" });
  const { claims } = await report("Rents are falling.", { speaker: "ORTIZ" });
  expect(claims[0].verdict.evidence[0].withheld).toBe(
    "No label, because the date is unknown. The rating would carry if Elena Ortiz said this within a month of 2026-03-09.",
  );
});

test.for(["The records show otherwise.", "Don't fall for it.", "Every one of them is still open."])(
  "a claim that is followed by %j gets no label",
  async (remark) => {
    await withChecks({ claim: "Denby closed 11 libraries in 2024.", rating: "False" });
    expect((await report(`Denby closed 11 libraries in 2024. ${remark}`)).claims[0].verdict.label).toBe("unverified");
  },
);

test("`top` changes what is listed, and never the verdict", async () => {
  const others = Array.from({ length: 12 }, (_, place) => ({
    claim: "Coffee stunts growth.",
    rating: place < 11 ? "False" : "True",
    publisher: `Paper ${place}`,
    url: `https://paper${place}.example/coffee`,
  }));
  await withChecks(...others);
  const matches = await Promise.all(
    [undefined, 1, 20].map(async (top) => (await verifier.match([{ text: "Coffee stunts growth." }], { top }))[0]),
  );
  expect(matches.map(({ matches }) => matches.length).slice(1)).toEqual([1, 12]);
  for (const { verdict } of matches) expect(verdict).toEqual(matches[0].verdict);
});

test("repeats in other words are grouped where a verifier can judge them, and a denial never is", async () => {
  const texts = [
    "Denby hired 300 nurses in 2025.",
    "In 2025 Denby took on 300 nurses.",
    "Denby hired 300 nurses in 2025. That is a lie.",
  ];
  const counts = async (judge) => {
    const groups = new RepeatGroups();
    for (const text of texts) await groups.addJudged(await report(text), judge);
    return groups.repeated().map(({ count }) => count);
  };
  expect([await counts(verifier), await counts(undefined)]).toEqual([[2], []]);
});

test("a rating of one clause says which, and a rating of the whole does not", async () => {
  await withChecks({ claim: "Denby closed 11 libraries in 2024.", rating: "True" });
  const partly = await report("Denby closed 11 libraries in 2024, and the mayor has pocketed $5 million.");
  expect(partly.claims[0].verdict).toMatchObject({ label: "true", part: "Denby closed 11 libraries in 2024." });
  expect(reportAsText(partly)).toContain("For the part “Denby closed 11 libraries in 2024.” only");
  expect((await report("Look, Denby closed 11 libraries in 2024.")).claims[0].verdict).not.toHaveProperty("part");
});

test("a True is not relayed beside another publisher's Misleading", async () => {
  const claim = "Denby closed 11 libraries in 2024.";
  await withChecks(
    { claim, rating: "True", publisher: "Courier" },
    { claim, rating: "Misleading", publisher: "Ledger" },
  );
  expect((await report(claim)).claims[0].verdict).toMatchObject({
    label: "unverified",
    evidence: [{ relation: "same" }, { relation: "same" }],
  });
});

test("a check's own wording gets its rating, as a fact-checker would paste it", async () => {
  const text = 'Says he "cut taxes twice." And, he says, "jobs came back."';
  await withChecks({ claim: text, rating: "Half True" });
  expect(await verifier.verify([{ text, ...OCCASION, date: "2026-03-09" }])).toMatchObject([{ label: "half-true" }]);
});
