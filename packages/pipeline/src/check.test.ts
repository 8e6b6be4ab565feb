import { expect, test } from "vitest";
import { check, documentFromText, formatReports, loadDetector } from "./index.ts";

const text = "LANE: Good evening. The council passed a budget. They cut it by 50 percent last year.";

test("lists the check-worthy sentences, the best few, or all", async () => {
  const indexes = async (options) =>
    (await check(text, { detector: "tfidf", ...options })).claims.map(({ index }) => index);
  expect(await indexes({ top: 1 })).toEqual([2]);
  expect(await indexes({ all: true })).toEqual([2, 1, 0]);
  expect(await indexes({})).not.toContain(0);
});

test("a claim that points back comes with the sentence before it, and no verdict", async () => {
  const [claim] = (await check(text, { detector: "tfidf" })).claims;
  expect(claim).toMatchObject({
    speaker: "LANE",
    context: "The council passed a budget.",
    verdict: { label: "unverified", basis: "none" },
  });
});

test("25 detectors of each kind work in one process", async () => {
  for (const name of Array(25).fill(["tfidf", "kmeans"]).flat()) {
    expect((await check(text, { detector: await loadDetector(name), all: true })).claims).toHaveLength(3);
  }
});

test("escape sequences in a text do not reach the terminal", async () => {
  const report = await check("Rents \x1b]0;title\x07rose \x9b2J9 percent\u202e.", { detector: "tfidf", all: true });
  let printed = "";
  for await (const piece of formatReports([report], "text")) printed += piece;
  expect(printed).toContain("percent");
  expect(printed.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

async function formatted(format, ...reports) {
  let output = "";
  for await (const piece of formatReports(reports, format)) output += piece;
  return output;
}

test("CSV runs no formula, and ClaimReview credits the publisher", async () => {
  const report = await check("=1+1 percent, they say.", { detector: "tfidf", all: true });
  const evidence = [
    {
      id: "1",
      relation: "same",
      score: 1,
      quote: "</script>",
      rating: "False",
      publisher: "@Courier",
      url: null,
      date: null,
    },
  ];
  const rated = {
    ...report,
    claims: [{ ...report.claims[0], verdict: { label: "false", basis: "fact-check", evidence } }],
  };
  expect(await formatted("csv", rated)).toMatch(
    /^\ufeffsource,.*\r\ntext,1,.*,"'=1\+1 percent, they say\.",false,.*,False,'@Courier,,,\d?\r\n$/,
  );
  const reviews = await formatted("claimreview", report, rated, report, rated);
  expect(reviews).not.toContain("<");
  expect(JSON.parse(reviews)).toMatchObject(
    Array(2).fill({
      claimReviewed: "</script>",
      author: { name: "@Courier" },
      reviewRating: { alternateName: "False" },
    }),
  );
});

test.for(["fast", "tfidf", "kmeans", "accurate"])("%s reports its progress, and stops when cancelled", async (name) => {
  const detector = await loadDetector(name);
  const lines = Array.from({ length: 500 }, (_, index) => `The mayor raised rents by ${index} percent last year.`);
  const cancel = new AbortController();
  const document = documentFromText(lines.join("\n"), { lines: true });
  const scoring = detector.score(document, { signal: cancel.signal, onProgress: () => cancel.abort() });
  await expect(scoring).rejects.toThrow("aborted");
  detector.dispose?.();
});
