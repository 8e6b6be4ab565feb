import { at, range, seededRandom, shuffled, sigmoid } from "@claims/core";
import { type FastModel, judgeFeatures } from "../fast/fast-model.ts";
import { FEATURE_COUNT, features, featureValue } from "../fast/features.ts";
import type { Example } from "./example.ts";

const PASSES = 4;
const RATE = 0.25;
/** AdaGrad's starting sum. It keeps a feature that was seen once from taking a full step. */
const CAUTION = 0.3;
const BIAS_RATE = 0.002;

/** Logistic regression by AdaGrad, from zero or from the weights of `start`. */
export function trainFast(
  examples: readonly Example[],
  seed: number,
  start?: FastModel,
): Pick<FastModel, "weights" | "bias"> {
  const model = {
    weights: start?.weights.slice() ?? new Float32Array(2 * FEATURE_COUNT),
    bias: { ...(start?.bias ?? { claim: -2, picked: -4 }) },
  };
  const squares = new Float32Array(model.weights.length).fill(CAUTION);
  const rows = examples.map(({ text }) => features(text));
  const random = seededRandom(seed);
  for (const index of range(PASSES).flatMap(() => shuffled(range(rows.length), random))) {
    const row = at(rows, index);
    if (row.length === 0) continue;
    const judgement = judgeFeatures(model, row);
    for (const [column, head] of (["claim", "picked"] as const).entries()) {
      const target = at(examples, index)[head];
      if (target === undefined) continue;
      const error = sigmoid(judgement[head]) - target;
      const gradient = error * featureValue(row.length);
      model.bias[head] -= BIAS_RATE * error;
      for (const feature of row) {
        const cell = 2 * feature + column;
        squares[cell] = (squares[cell] as number) + gradient ** 2;
        model.weights[cell] = (model.weights[cell] as number) - (RATE * gradient) / Math.sqrt(squares[cell] as number);
      }
    }
  }
  return model;
}
