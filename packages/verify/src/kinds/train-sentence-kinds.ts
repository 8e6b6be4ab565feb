import { readFile } from "node:fs/promises";
import { at, range, seededRandom, shuffled, sigmoid, type TaskOptions } from "@claims/core";
import { type StoredTensor, writeModelFile } from "@claims/core/files";
import { loadEncoder, MINILM, modelName } from "@claims/embeddings/encoder";
import { Entailment } from "../entailment.ts";
import { type Features, featuresOf, logOdds, SENTENCE_KINDS, type SentenceKind } from "./features.ts";
import { KINDS_FORMAT } from "./sentence-kinds.ts";

interface Example {
  features: Features;
  isOfKind: boolean;
}

/** A training sentence, as scored by a model that had not seen it. */
export interface HeldOutScore {
  text: string;
  isOfKind: boolean;
  odds: number;
}

const PASSES = 30;
const RATE = 0.3;
const DECAY = 0.05;
const FOLDS = 5;

/** Logistic regression by stochastic gradient descent. */
function fit(examples: readonly Example[], size: number): Float32Array {
  let weights = new Float32Array(size);
  const random = seededRandom(0);
  for (const pass of range(PASSES)) {
    const rate = RATE * (1 - pass / PASSES);
    weights = weights.map((weight) => weight * (1 - rate * DECAY));
    for (const { features, isOfKind } of shuffled(examples, random)) {
      const error = sigmoid(logOdds(weights, features)) - Number(isOfKind);
      for (const [place, value] of features) weights[place] = (weights[place] as number) - rate * error * value;
    }
  }
  return weights;
}

/** Trains both models on the sentences in `data/`, saves them, and returns their scores under cross-validation. */
export async function trainSentenceKinds(
  output: string,
  options: TaskOptions = {},
): Promise<Map<SentenceKind, HeldOutScore[]>> {
  using encoder = await loadEncoder(MINILM, options);
  using entailment = new Entailment();
  const tensors = new Map<string, StoredTensor>();
  const scores = new Map<SentenceKind, HeldOutScore[]>();
  for (const kind of SENTENCE_KINDS) {
    const table = await readFile(new URL(`../data/${kind}.tsv`, import.meta.url), "utf8");
    const rows = table
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split("\t"));
    const texts = rows.map((row) => at(row, 1));
    const features = await featuresOf(kind, texts, { encoder, entailment }, options);
    const size = at(features, 0).reduce((most, [place]) => Math.max(most, place + 1), 0);
    const examples = texts.map((text, index) => ({
      text,
      features: at(features, index),
      isOfKind: rows[index]?.[0] === kind,
    }));
    // Neighbouring sentences are on one theme, so a fold takes them in runs.
    const foldOf = (index: number): number => Math.floor(index / 20) % FOLDS;
    const folds = range(FOLDS).map((fold) =>
      fit(
        examples.filter((_, index) => foldOf(index) !== fold),
        size,
      ),
    );
    scores.set(
      kind,
      examples.map(({ text, features, isOfKind }, index) => ({
        text,
        isOfKind,
        odds: sigmoid(logOdds(at(folds, foldOf(index)), features)),
      })),
    );
    tensors.set(kind, { shape: [size], values: fit(examples, size) });
  }
  await writeModelFile(output, KINDS_FORMAT, { settings: { encoder: modelName(MINILM) }, tensors });
  return scores;
}
