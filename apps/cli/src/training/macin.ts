import { rm } from "node:fs/promises";
import { at, printable } from "@claims/core";
import { progressPrinter } from "@claims/core/terminal";
import { HEADLINE_SETS, loadHeadlineArticles } from "@claims/datasets";
import { folds } from "@claims/eval";
import { type Article, loadVectorsFor, type PresetName, trainMacin, type Variant } from "@claims/macin";
import { readHeadlineArticles } from "@claims/readers";
import { useNativeBackend } from "@claims/tensor";
import { checkOutputPath } from "../output.ts";

interface Options {
  output: string;
  preset: PresetName;
  variant: Variant;
  vectors?: string;
  steps: number;
  batchSize: number;
  learningRate?: number;
  validateEvery: number;
  patience: number;
  checkpointEvery: number;
  seed: number;
}

const FOLDS = 5;

export async function runMacinTraining(data: string[], options: Options): Promise<void> {
  const { output, vectors, validateEvery: every, patience, checkpointEvery, ...settings } = options;
  checkOutputPath(output, [...data, vectors]);
  await useNativeBackend();
  const onProgress = progressPrinter();
  let articles: Article[] = [];
  for (const source of data) {
    const set = HEADLINE_SETS.find((name) => name === source);
    articles = articles.concat(
      set ? await loadHeadlineArticles(set, { onProgress }) : await readHeadlineArticles(source),
    );
  }
  const { training, heldOut } =
    articles.length < FOLDS ? { training: articles, heldOut: [] } : at(folds(articles, FOLDS, settings), 0);
  const checkpoint = { path: `${output}.checkpoint`, everySeconds: checkpointEvery };
  const { model, backend, steps, resumedAt, validations } = await trainMacin(training, {
    ...settings,
    embedder: await loadVectorsFor(settings.preset, vectors, { onProgress }),
    validation: { articles: heldOut, every, patience },
    checkpoint,
    onProgress,
  });
  await model.save(output);
  await rm(checkpoint.path, { force: true });

  const [best] = validations.toSorted((a, b) => a.loss - b.loss);
  console.log(
    `Trained ${steps} steps on ${training.length} articles, on ${backend}${resumedAt ? `, resuming at step ${resumedAt}` : ""}.`,
  );
  if (best)
    console.log(
      `Kept step ${best.step}, whose loss on ${heldOut.length} held-out articles was lowest: ${best.loss.toFixed(4)}.`,
    );
  console.log(`Saved ${printable(output)}.`);
}
