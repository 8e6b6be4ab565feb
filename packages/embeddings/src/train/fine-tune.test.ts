import { tf } from "@claims/tensor";
import { expect, test } from "vitest";
import { needsNativeTensorFlow } from "../../../../testing/tensorflow.ts";
import { ENTAILMENT, RERANKER } from "../encoder/known-models.ts";
import { loadCrossEncoder } from "../encoder/load-cross-encoder.ts";
import { fineTune } from "./fine-tune.ts";

const PAIRS = [
  ["Rents rose by nine percent last year in Millbrook.", "Rents fell."],
  ["The mayor opened a new bridge on Monday.", "A bridge was opened."],
];

test.for([
  { base: ENTAILMENT, layers: 12 },
  { base: RERANKER, layers: 6 },
])(
  "$base.id learns, and runs on ONNX Runtime as it did in training",
  { timeout: 300_000 },
  async ({ base, layers }, context) => {
    await needsNativeTensorFlow(context);
    const seen = [];
    const adapter = await fineTune(
      {
        task: "Pulling the logits to 0",
        batchesOfPass: (tokenizer) => [PAIRS.map((pair) => [tokenizer.pair(...pair)])],
        objective: (encoder) => (batch) => {
          const logits = encoder.logits(batch);
          seen.push(logits.arraySync());
          return tf.mean(tf.square(logits));
        },
      },
      { base, layers, firstLayer: layers - 3, rank: 4, passes: 30, learningRate: 1e-3, seed: 0 },
    );
    const size = (logits) => Math.hypot(...logits.flat());
    expect(size(seen.at(-1))).toBeLessThan(size(seen[0]) / 2);

    const model = await loadCrossEncoder(base, { adapter });
    const logits = await model.compare(PAIRS).finally(model.dispose);
    expect(logits).toEqual(seen.at(-1).map((row) => row.map((value) => expect.closeTo(value, 0))));
  },
);
