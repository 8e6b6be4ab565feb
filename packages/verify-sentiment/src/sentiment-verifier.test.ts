import { expect, test } from "vitest";
import { ExplanationPicker, fitThresholds, labelFor, SentimentVerifier, sentiment } from "./index.ts";

const passages = (...quotes) => quotes.map((quote, index) => ({ id: String(index), quote }));

test("gives VADER's published score, with either apostrophe", () => {
  expect(sentiment("VADER is smart, handsome, and funny.")).toBe(0.8316);
  expect(sentiment("The plan isn’t good.")).toBe(sentiment("The plan isn't good."));
  expect(sentiment("The plan isn’t good.")).toBeLessThan(0);
});

test("a word that names a property of objects is just a word", () => {
  expect(sentiment("The constructor is very constructor good.")).toBeGreaterThan(0);
  expect(sentiment("constructor valueOf __proto__")).toBe(0);
});

test("the paper's thresholds include their lower ends", () => {
  expect([0.19, 0.2, 0.39, 0.4].map((difference) => labelFor(difference))).toEqual([
    "false",
    "half-true",
    "half-true",
    "true",
  ]);
});

test("fitted thresholds lie between the labels' centres", () => {
  const claims = (...centres) =>
    ["false", "half-true", "true"].map((label, index) => ({ label, difference: centres[index] }));
  expect(fitThresholds(claims(-0.5, 0, 1))).toEqual({ halfTrue: -0.25, true: 0.5 });
  expect(fitThresholds(claims(0, -1, 1))).toEqual({ halfTrue: 0.5, true: 0.5 });
  expect(() => fitThresholds([])).toThrow("both true and false");
});

test("explanations are matched on the paper's word classes alone", () => {
  const picker = new ExplanationPicker(passages("In the end, of all the things in the town.", "Burglaries fell."));
  expect(picker.pick("In the case of the burglaries in the county.").explanation.id).toBe("1");
  expect(picker.pick("Of the zebra.")).toBeUndefined();
});

test("a verdict says that it rests on sentiment, and on which quote", async () => {
  const verifier = new SentimentVerifier({ explanations: passages("The river is a terrible, filthy disaster.") });
  const verdicts = await verifier.verify([
    { text: "The river rose." },
    { text: "Zebras." },
    { text: "The river rose.", evidence: passages("What a lovely day.") },
  ]);
  expect(verdicts).toMatchObject([
    {
      label: "true",
      basis: "sentiment",
      evidence: [{ quote: "The river is a terrible, filthy disaster.", relation: "related" }],
    },
    { label: "unverified", basis: "none", evidence: [] },
    { label: "false", basis: "sentiment", evidence: [{ quote: "What a lovely day." }] },
  ]);
});
