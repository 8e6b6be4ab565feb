import { expect, test } from "vitest";
import { ENTAILMENT, RERANKER } from "./known-models.ts";
import { loadCrossEncoder } from "./load-cross-encoder.ts";

// The last pair is long enough to reach DeBERTa's logarithmic distances.
const PAIRS = [
  ["Rents rose by nine percent last year in Millbrook.", "Rents fell."],
  ["The mayor opened a new bridge on Monday.", "A bridge was opened."],
  [`${"The council met and talked about the weather. ".repeat(18)}A volcano erupted.`, "The council met."],
];

test.for([
  [
    ENTAILMENT,
    [
      [4.9124, -3.1391, -2.0641],
      [-4.1665, 3.8336, -1.4177],
      [-0.4335, 1.5893, -1.8531],
    ],
  ],
  [RERANKER, [[-2.442], [-1.3722], [8.605]]],
])(
  "$id gives the logits of Python's sentence-transformers, within int8's error",
  { timeout: 300_000 },
  async ([source, expected]) => {
    const model = await loadCrossEncoder(source);
    const [tooLong, ...logits] = await model.compare([["word ".repeat(600), "word"], ...PAIRS]);
    model.dispose();
    expect(tooLong).toBeUndefined();
    expect(logits).toEqual(expected.map((row) => row.map((value) => expect.closeTo(value, 0.2))));
  },
);

test.for([ENTAILMENT, RERANKER])("$id reads a pair of 512 tokens, and none longer", async (source) => {
  const model = await loadCrossEncoder(source);
  const logits = await model.compare([508, 509].map((words) => ["word ".repeat(words).trim(), "word"]));
  model.dispose();
  expect(logits.map((row) => row?.every(Number.isFinite))).toEqual([true, undefined]);
});
