import { setImmediate } from "node:timers/promises";
import { at, type TaskOptions, UsageError } from "@claims/core";
import type * as tf from "@tensorflow/tfjs-core";
import { Adam, type AdamSettings } from "./adam.ts";
import { type CheckpointOptions, readCheckpoint, type TrainingState, writeCheckpoint } from "./checkpoint.ts";
import type { Parameters } from "./parameters.ts";

export interface TrainingPlan extends TaskOptions {
  /** What progress calls the run. */
  task: string;
  parameters: Parameters;
  steps: number;
  /** The loss of a step, counted from 1. It must depend on nothing but the step and the weights, so that a run can resume. */
  loss(step: number): tf.Scalar;
  learningRate(step: number): number;
  adam: AdamSettings;
  validation?: {
    every: number;
    loss(step: number): number | Promise<number>;
    /** Stop after this many validations without a new best, and end with the best weights. */
    patience?: number;
  };
  checkpoint?: CheckpointOptions;
}

export interface TrainingResult {
  steps: number;
  /** The step whose weights the parameters end with. */
  keptStep: number;
  /** The step of the checkpoint that the run went on from, or 0. */
  resumedAt: number;
  validations: TrainingState["validations"];
}

function sinceBest(validations: TrainingState["validations"]): number {
  const losses = validations.map(({ loss }) => loss);
  return losses.length - 1 - losses.indexOf(Math.min(...losses));
}

/** Trains the parameters in place, on native TensorFlow. */
export async function train(plan: TrainingPlan): Promise<TrainingResult> {
  const { task, parameters, steps, validation, checkpoint, signal, onProgress } = plan;
  const resumed = checkpoint && (await readCheckpoint(checkpoint));
  if (resumed) parameters.assign(resumed.weights);
  let { step, validations, best } = resumed ?? { step: 0, validations: [], best: new Map() };
  const resumedAt = step;
  using optimizer = new Adam(parameters, plan.adam, resumed?.moments);
  const hasStalled = (): boolean => validation?.patience !== undefined && sinceBest(validations) >= validation.patience;
  let savedAt = Date.now();
  while (step < steps && !hasStalled()) {
    step++;
    const loss = optimizer.minimize(() => plan.loss(step), step, plan.learningRate(step));
    if (!Number.isFinite(loss)) throw new UsageError(`training diverged at step ${step}; lower the learning rate`);
    if (validation && (step % validation.every === 0 || step === steps)) {
      validations = [...validations, { step, loss: await validation.loss(step) }];
      if (validation.patience !== undefined && sinceBest(validations) === 0) best = parameters.values();
    }
    const isDue = Date.now() - savedAt >= 1000 * (checkpoint?.everySeconds ?? 60);
    if (checkpoint && (isDue || (checkpoint.atEnd && step === steps))) {
      await writeCheckpoint(checkpoint, {
        step,
        validations,
        best,
        weights: parameters.values(),
        moments: optimizer.moments(),
      });
      savedAt = Date.now();
    }
    const last = validations.at(-1);
    const detail = `loss ${loss.toFixed(4)}${last ? `, validation ${last.loss.toFixed(4)}` : ""}`;
    onProgress?.({ task, done: step, total: hasStalled() ? step : steps, unit: "steps", detail });
    await setImmediate(undefined, { signal });
  }
  if (best.size > 0) parameters.assign(best);
  const keptStep = best.size > 0 ? at(validations, validations.length - 1 - sinceBest(validations)).step : step;
  return { steps: step, keptStep, resumedAt, validations };
}
