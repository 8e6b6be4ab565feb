import { mean, range } from "@claims/core";
import { expect, test } from "vitest";
import { bestF1Threshold, bootstrap, classificationScores, folds, pairedTest, proportion, scoresAt } from "./index.ts";

test("weighted scores give Table 2 of Si et al. from its confusion matrix", () => {
  const outcomes = [
    [true, true, 16],
    [true, false, 13],
    [false, false, 1274],
  ].flatMap(([gold, predicted, count]) => Array(count).fill({ gold, predicted }));
  const { accuracy, weighted } = classificationScores(outcomes, [true, false]);
  expect([accuracy, weighted.precision, weighted.recall, weighted.f1].map((value) => value.toFixed(4))).toEqual([
    "0.9900",
    "0.9901",
    "0.9900",
    "0.9886",
  ]);
});

test("precision at k divides by k, and F1 comes from the two averages", () => {
  const { precision, recall, f1 } = scoresAt([{ hits: [true] }, { hits: [false, true], relevant: 4 }], 5);
  expect([precision, recall]).toEqual([0.2, 0.625]);
  expect(f1).toBeCloseTo(0.303, 3);
});

test("a bootstrap interval is close to the textbook one, and repeats", () => {
  const coins = range(400).map((index) => index % 2);
  const { low, high } = bootstrap(coins, mean);
  expect(high - low).toBeCloseTo(2 * 1.96 * 0.025, 1.7);
  expect(bootstrap(coins, mean)).toEqual({ value: 0.5, low, high });
  expect(proportion(0, 10).high).toBeCloseTo(0.2775, 4);
});

test("a paired test finds a small steady gain, and none between equals", () => {
  const scores = range(30).map((index) => index / 30);
  expect(
    pairedTest(
      scores.map((score) => score + 0.01),
      scores,
      mean,
    ).p,
  ).toBeLessThan(0.01);
  expect(pairedTest(scores, scores, mean)).toEqual({ value: 0, low: 0, high: 0, p: 1 });
});

test("folds hold each item out once, spread each stratum, and follow their seed", () => {
  const split = (seed) => folds(range(50), 5, { seed, stratifyBy: (item) => item < 5 });
  expect(
    split(1)
      .flatMap(({ heldOut }) => heldOut)
      .sort((a, b) => a - b),
  ).toEqual(range(50));
  expect(split(1).map(({ training, heldOut }) => [training.length, heldOut.filter((item) => item < 5).length])).toEqual(
    Array(5).fill([40, 1]),
  );
  expect(split(1)).toEqual(split(1));
  expect(split(1)).not.toEqual(split(2));
});

test("the best threshold never falls inside a tie", () => {
  expect(bestF1Threshold([0.9, 0.5, 0.5, 0.1], [true, true, false, false])).toBe(0.3);
});
