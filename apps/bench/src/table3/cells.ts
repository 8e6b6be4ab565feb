import { rm } from "node:fs/promises";
import { join } from "node:path";
import { at, range, type TaskOptions } from "@claims/core";
import { HEADLINE_SETS, type HeadlineArticle, type HeadlineSet, loadHeadlineArticles } from "@claims/datasets";
import type { Embedder } from "@claims/embeddings";
import { folds } from "@claims/eval";
import {
  type MacinModel,
  type MacinTrainingOptions,
  PAPER_STEPS,
  type PaperPreset,
  trainMacin,
  VARIANTS,
  type Variant,
} from "@claims/macin";
import type { Evaluation, Hits } from "./evaluation.ts";
import { readResult, writeResult } from "./result-file.ts";

export interface Schedule {
  folds: number;
  steps: Record<HeadlineSet, number>;
}

export const SCHEDULES: Record<"quick" | "short" | "long" | "full", Schedule> = {
  quick: { folds: 1, steps: { cdc: 10, "dnf-700": 30, "dnf-300": 30 } },
  // A CDC step holds ten times the sentences of a DNF step.
  short: { folds: 5, steps: { cdc: 30, "dnf-700": 100, "dnf-300": 100 } },
  long: { folds: 1, steps: { cdc: 1000, "dnf-700": PAPER_STEPS, "dnf-300": PAPER_STEPS } },
  full: { folds: 5, steps: { cdc: PAPER_STEPS, "dnf-700": PAPER_STEPS, "dnf-300": PAPER_STEPS } },
};

export interface Cell {
  set: HeadlineSet;
  variant: Variant;
  fold: number;
  steps: number;
}

export interface CellResult {
  validationLoss: number;
  hits: Hits;
}

export interface Experiment extends TaskOptions {
  folder: string;
  preset: PaperPreset;
  embedder: Embedder;
  evaluation: Evaluation;
  checkpointSeconds: number;
}

const FOLDS = 5;
const loadedSets = new Map<HeadlineSet, HeadlineArticle[]>();

/** Fold by fold, so that an unfinished run already fills every row. */
export function cellsOf(schedule: Schedule): Cell[] {
  return range(schedule.folds).flatMap((fold) =>
    HEADLINE_SETS.flatMap((set) => VARIANTS.map((variant) => ({ set, variant, fold, steps: schedule.steps[set] }))),
  );
}

export function cellName({ set, variant, fold, steps }: Cell): string {
  return `${set}-${variant}-fold${fold + 1}-${steps}steps`;
}

/** Results from other vectors or another preset are kept apart. */
export function resultPath({ folder, preset, embedder }: Experiment, name: string): string {
  return join(folder, "cells", `${preset}-${embedder.fingerprint}`, `${name}.json`);
}

/** Trains a cell on four folds, and hands `record` its scores at each validation on the fifth. A killed run resumes. */
export async function trainCell(
  experiment: Experiment,
  cell: Cell,
  every: number,
  record: (step: number, result: CellResult) => Promise<void>,
): Promise<void> {
  const { preset, embedder, evaluation, signal, onProgress } = experiment;
  const articles = loadedSets.get(cell.set) ?? (await loadHeadlineArticles(cell.set, { signal, onProgress }));
  loadedSets.set(cell.set, articles);
  const { training, heldOut } = at(folds(articles, FOLDS), cell.fold);
  const inspect = async (model: MacinModel, validationLoss: number): Promise<void> =>
    record(model.settings.steps, { validationLoss, hits: await evaluation.hits((some) => model.relevance(some)) });
  const checkpoint = {
    path: `${resultPath(experiment, cellName(cell))}.checkpoint`,
    everySeconds: experiment.checkpointSeconds,
  };
  const options: MacinTrainingOptions = {
    ...{ embedder, preset, variant: cell.variant, steps: cell.steps, seed: cell.fold, checkpoint, signal },
    validation: { articles: heldOut, every, inspect },
    onProgress: (progress) => onProgress?.({ ...progress, task: `${cellName(cell)}: ${progress.task}` }),
  };
  const { model, resumedAt } = await trainMacin(training, options);
  model.dispose();
  if (resumedAt > 0) console.error(`${cellName(cell)} went on from its checkpoint at step ${resumedAt}.`);
  await rm(checkpoint.path, { force: true });
}

export function readCell(experiment: Experiment, cell: Cell): Promise<CellResult | undefined> {
  return readResult(resultPath(experiment, cellName(cell)));
}

export function writeCell(experiment: Experiment, cell: Cell, result: CellResult): Promise<void> {
  return writeResult(resultPath(experiment, cellName(cell)), { ...cell, ...result });
}

export async function runCell(experiment: Experiment, cell: Cell): Promise<void> {
  if (await readCell(experiment, cell)) return;
  await trainCell(experiment, cell, cell.steps, (_, result) => writeCell(experiment, cell, result));
}
