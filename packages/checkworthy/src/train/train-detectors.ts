import { rm } from "node:fs/promises";
import { join } from "node:path";
import { at, type LabelledSentence, quantile, type TaskOptions } from "@claims/core";
import { writeWholeFile } from "@claims/core/files";
import { MINILM, modelName } from "@claims/embeddings/encoder";
import type { StoredTensors } from "@claims/tensor";
import { type AccurateSettings, readAccurateModel, writeAccurateModel } from "../accurate/accurate-model.ts";
import { loadEncoderJudge } from "../accurate/encoder-judge.ts";
import { FastDetector } from "../fast/fast-detector.ts";
import { type FastModel, judgeFast, storeFastModel } from "../fast/fast-model.ts";
import { MODEL_FILES, modelFile } from "../model-files.ts";
import { calibrate } from "./calibrate.ts";
import type { Example, TrainingData } from "./example.ts";
import { harderExamples, taughtExamples } from "./teach.ts";
import { trainAdapter } from "./train-adapter.ts";
import { trainFast } from "./train-fast.ts";

export interface DetectorTrainingOptions extends TaskOptions {
  /** Gets accurate.safetensors and fast.json, and checkpoints while training runs. */
  folder: string;
  /** Leave out the accurate detector, so that neither TensorFlow nor a download is needed. */
  fastOnly?: boolean;
  seed?: number;
}

type Tuning = readonly LabelledSentence[];

const ENCODER = { base: modelName(MINILM), layers: 5 };
const FROM_SCRATCH = { passes: 2, learningRate: 1.5e-3 };
const ADAPTING = { passes: 4, learningRate: 5e-4 };
const CHECKPOINTS = { teacher: "teacher.checkpoint", accurate: "accurate.checkpoint" };
/** The share of the encoder's claims that the screen may set aside. */
const SCREEN_LOSS = 0.01;

function fastModel(
  examples: readonly Example[],
  tuning: Tuning,
  seed: number,
  hasPicks: boolean,
  start?: FastModel,
): FastModel {
  const trained = trainFast(examples, seed, start);
  return {
    ...trained,
    calibration: calibrate(
      tuning.map(({ text }) => judgeFast(trained, text)),
      tuning,
      hasPicks,
    ),
  };
}

/** The encoder's calibration, and the narrowest screen that lets nearly all of its claims through. */
async function tunedSettings(
  { base, layers, screen }: Pick<AccurateSettings, "base" | "layers"> & Partial<AccurateSettings>,
  tensors: StoredTensors,
  fast: FastModel,
  tuning: Tuning,
  task: TaskOptions,
): Promise<AccurateSettings> {
  using encoder = await loadEncoderJudge({ base, layers }, tensors, task);
  const judged = await encoder.judge(
    tuning.map(({ text }) => text),
    task,
  );
  const calibration = calibrate(judged, tuning, fast.calibration.pickedWeight > 0);
  const margins = tuning
    .filter((_, index) => at(judged, index).claim >= calibration.border)
    .map(({ text }) => judgeFast(fast, text).claim - fast.calibration.border);
  // A newsroom's small tuning set cannot show that a narrower screen is safe.
  const margin = Math.max(screen?.margin ?? 0, -quantile(margins, SCREEN_LOSS));
  return { base, layers, calibration, screen: { model: storeFastModel(fast), margin } };
}

function saveFast(folder: string, model: FastModel): Promise<void> {
  return writeWholeFile(join(folder, MODEL_FILES.fast), `${JSON.stringify(storeFastModel(model))}\n`);
}

async function saveBoth(
  folder: string,
  fast: FastModel,
  settings: AccurateSettings,
  tensors: StoredTensors,
): Promise<void> {
  await saveFast(folder, fast);
  await writeAccurateModel(join(folder, MODEL_FILES.accurate), { settings, tensors });
  for (const file of Object.values(CHECKPOINTS)) await rm(join(folder, file), { force: true });
}

/** Trains a teacher from nothing, and then both detectors from it. A killed run resumes. */
export async function trainDetectors(data: TrainingData, options: DetectorTrainingOptions): Promise<void> {
  const { folder, fastOnly, seed = 0, ...task } = options;
  const hasPicks = data.examples.some(({ picked }) => picked !== undefined);
  if (fastOnly) return saveFast(folder, fastModel(data.examples, data.tuning, seed, hasPicks));
  const taught = await taughtExamples(data, { ...task, seed, checkpoint: join(folder, CHECKPOINTS.teacher) });
  const tensors = await trainAdapter("accurate detector", harderExamples(taught, seed), {
    ...ENCODER,
    ...FROM_SCRATCH,
    ...task,
    seed,
    checkpoint: join(folder, CHECKPOINTS.accurate),
  });
  const fast = fastModel(taught, data.tuning, seed, hasPicks);
  await saveBoth(folder, fast, await tunedSettings(ENCODER, tensors, fast, data.tuning, task), tensors);
}

/** Goes on training the shipped detectors on other examples, and sets their thresholds anew. */
export async function adaptDetectors(
  examples: readonly Example[],
  tuning: Tuning,
  options: DetectorTrainingOptions,
): Promise<void> {
  const { folder, fastOnly, seed = 0, ...task } = options;
  const fast = fastModel(examples, tuning, seed, true, new FastDetector().model);
  if (fastOnly) return saveFast(folder, fast);
  const { settings, tensors: start } = await readAccurateModel(modelFile("accurate"));
  const tensors = await trainAdapter("accurate detector", examples, {
    ...settings,
    ...ADAPTING,
    ...task,
    seed,
    start,
    checkpoint: join(folder, CHECKPOINTS.accurate),
  });
  await saveBoth(folder, fast, await tunedSettings(settings, tensors, fast, tuning, task), tensors);
}
