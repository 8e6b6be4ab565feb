import { at, seededRandom, sigmoid, type TaskOptions } from "@claims/core";
import { ENTAILMENT, modelName } from "@claims/embeddings/encoder";
import { folds } from "@claims/eval";
import { loadEncoderJudge } from "../accurate/encoder-judge.ts";
import { judgeFast } from "../fast/fast-model.ts";
import type { Example, TrainingData } from "./example.ts";
import { trainAdapter } from "./train-adapter.ts";
import { trainFast } from "./train-fast.ts";

/** A DeBERTa-v3: too slow to ship, but a better reader than the encoder that is. */
const TEACHER = { base: modelName(ENTAILMENT), layers: 12, firstLayer: 2, passes: 2, learningRate: 1e-3 };
const PLAIN = { logOdds: -2.5, target: 0.2, shareKept: 0.25 };

/** Drops most of what a linear model can already tell is no claim, so that an encoder's time goes to the rest. */
export function harderExamples(examples: readonly Example[], seed: number): Example[] {
  const random = seededRandom(seed);
  return folds(examples, 2, { seed }).flatMap(({ training, heldOut }) => {
    const model = trainFast(training, seed);
    return heldOut.filter(
      ({ text, claim = 0 }) =>
        claim > PLAIN.target || judgeFast(model, text).claim > PLAIN.logOdds || random() < PLAIN.shareKept,
    );
  });
}

/** Trains a teacher, and returns every sentence with both targets: the teacher's guess, averaged with any label. */
export async function taughtExamples(
  { examples, unlabelled }: TrainingData,
  options: TaskOptions & { seed: number; checkpoint: string },
): Promise<Example[]> {
  const { signal, onProgress, seed } = options;
  const tensors = await trainAdapter("teacher", harderExamples(examples, seed), { ...TEACHER, ...options });
  using teacher = await loadEncoderJudge(TEACHER, tensors, { signal, onProgress });
  const lessons = [...examples, ...unlabelled.map((text): Example => ({ text }))];
  const judged = await teacher.judge(
    lessons.map(({ text }) => text),
    { signal, onProgress },
  );
  return lessons.map((example, index) => {
    const blend = (head: "claim" | "picked"): number => {
      const guess = sigmoid(at(judged, index)[head]);
      return (guess + (example[head] ?? guess)) / 2;
    };
    return { text: example.text, claim: blend("claim"), picked: blend("picked") };
  });
}
