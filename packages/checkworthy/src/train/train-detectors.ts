import { rm } from "node:fs/promises";
import { join } from "node:path";
import { at, quantile, seededRandom, type TaskOptions } from "@claims/core";
import { writeWholeFile } from "@claims/core/files";
import { MINILM } from "@claims/embeddings/encoder";
import { folds } from "@claims/eval";
import {
  type AccurateModel,
  type AccurateSettings,
  readAccurateModel,
  writeAccurateModel,
} from "../accurate/accurate-model.ts";
import { type EncoderJudge, loadEncoderJudge } from "../accurate/encoder-judge.ts";
import { sigmoid } from "../calibration.ts";
import { FastDetector } from "../fast/fast-detector.ts";
import { type FastModel, judgeFast, storeFastModel } from "../fast/fast-model.ts";
import { MODEL_FILES, modelFile } from "../model-files.ts";
import { calibrate } from "./calibrate.ts";
import type { Example, TrainingData, TuningData } from "./example.ts";
import { trainAdapter } from "./train-adapter.ts";
import { trainFast } from "./train-fast.ts";

export interface DetectorTrainingOptions extends TaskOptions {
  /** Gets accurate.safetensors and fast.json, and a checkpoint while training runs. */
  folder: string;
  /** Leave out the accurate detector, so that neither TensorFlow nor a download is needed. */
  fastOnly?: boolean;
  seed?: number;
}

const ENCODER = { base: `${MINILM.id}@${MINILM.revision}`, layers: 5 };
const FROM_SCRATCH = { passes: 2, learningRate: 1.5e-3 };
const ADAPTING = { passes: 4, learningRate: 5e-4 };
/** The share of the encoder's claims that the screen may set aside. */
const SCREEN_LOSS = 0.01;
const PLAIN_LOG_ODDS = -2.5;
const PLAIN_SHARE_KEPT = 0.3;

async function fastModel(
  examples: readonly Example[],
  tuning: TuningData,
  seed: number,
  start?: FastModel,
): Promise<FastModel> {
  const trained = trainFast(examples, seed, start);
  const calibration = await calibrate(
    async (texts) => texts.map((text) => judgeFast(trained, text)),
    tuning,
    start?.calibration.pickedWeight,
  );
  return { ...trained, calibration };
}

/** Drops most of what a linear model can already tell is no claim, so that the encoder's time goes to the rest. */
function harderExamples(examples: readonly Example[], seed: number): Example[] {
  const random = seededRandom(seed);
  return folds(examples, 2, { seed }).flatMap(({ training, heldOut }) => {
    const model = trainFast(training, seed);
    return heldOut.filter(
      ({ text, claim }) => claim || judgeFast(model, text).claim > PLAIN_LOG_ODDS || random() < PLAIN_SHARE_KEPT,
    );
  });
}

/** The encoder's calibration, and the narrowest screen that lets nearly all of its claims through. */
async function settingsFor(
  encoder: EncoderJudge,
  fast: FastModel,
  tuning: TuningData,
  earlier?: AccurateSettings,
): Promise<Pick<AccurateSettings, "calibration" | "screen">> {
  const calibration = await calibrate(encoder.judge, tuning, earlier?.calibration.pickedWeight);
  const texts = tuning.claims.map(({ text }) => text);
  const judged = await encoder.judge(texts);
  const margins = texts
    .filter((_, index) => at(judged, index).claim >= calibration.border)
    .map((text) => judgeFast(fast, text).claim - fast.calibration.border);
  // A newsroom's small tuning set cannot show that a narrower screen is safe.
  const margin = Math.max(earlier?.screen.margin ?? 0, -quantile(margins, SCREEN_LOSS));
  return { calibration, screen: { model: storeFastModel(fast), margin } };
}

function saveFast(folder: string, model: FastModel): Promise<void> {
  return writeWholeFile(join(folder, MODEL_FILES.fast), `${JSON.stringify(storeFastModel(model))}\n`);
}

async function saveBoth(folder: string, fast: FastModel, accurate: AccurateModel): Promise<void> {
  await saveFast(folder, fast);
  await writeAccurateModel(join(folder, MODEL_FILES.accurate), accurate);
  await rm(checkpointIn(folder), { force: true });
}

function checkpointIn(folder: string): string {
  return join(folder, "accurate.checkpoint");
}

/** Trains both detectors from nothing. The accurate one then teaches the fast one. A killed run resumes. */
export async function trainDetectors(
  { examples, unlabelled, tuning }: TrainingData,
  options: DetectorTrainingOptions,
): Promise<void> {
  const { folder, fastOnly, seed = 0, ...task } = options;
  if (fastOnly) return saveFast(folder, await fastModel(examples, tuning, seed));
  const tensors = await trainAdapter(harderExamples(examples, seed), {
    ...ENCODER,
    ...FROM_SCRATCH,
    ...task,
    seed,
    checkpoint: checkpointIn(folder),
  });
  const teacher = await loadEncoderJudge(ENCODER, tensors, task);
  try {
    const lessons = [...examples, ...unlabelled.map((text): Example => ({ text }))];
    const judged = await teacher.judge(
      lessons.map(({ text }) => text),
      task,
    );
    const taught = lessons.map((example, index): Example => {
      const blend = (head: "claim" | "picked"): number => {
        const guess = sigmoid(at(judged, index)[head]);
        return (guess + (example[head] ?? guess)) / 2;
      };
      return { text: example.text, claim: blend("claim"), picked: blend("picked") };
    });
    const fast = await fastModel(taught, tuning, seed);
    await saveBoth(folder, fast, { settings: { ...ENCODER, ...(await settingsFor(teacher, fast, tuning)) }, tensors });
  } finally {
    teacher.dispose();
  }
}

/** Goes on training the shipped detectors on other examples, and sets their thresholds anew. */
export async function adaptDetectors(
  examples: readonly Example[],
  tuning: TuningData,
  options: DetectorTrainingOptions,
): Promise<void> {
  const { folder, fastOnly, seed = 0, ...task } = options;
  const fast = await fastModel(examples, tuning, seed, new FastDetector().model);
  if (fastOnly) return saveFast(folder, fast);
  const { settings, tensors: start } = await readAccurateModel(modelFile("accurate"));
  const tensors = await trainAdapter(examples, {
    ...settings,
    ...ADAPTING,
    ...task,
    seed,
    start,
    checkpoint: checkpointIn(folder),
  });
  const encoder = await loadEncoderJudge(settings, tensors, task);
  const tuned = await settingsFor(encoder, fast, tuning, settings).finally(encoder.dispose);
  await saveBoth(folder, fast, { settings: { ...settings, ...tuned }, tensors });
}
