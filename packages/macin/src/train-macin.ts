import { at, range, seededRandom, shuffled, sum, type TaskOptions, UsageError } from "@claims/core";
import { jsonDigest } from "@claims/core/files";
import type { Embedder } from "@claims/embeddings";
import { type Backend, type TrainingResult, tf, train, useNativeBackend } from "@claims/tensor";
import { type Article, type ArticlePart, batchOf, embedArticles } from "./articles.ts";
import { CUE_WEIGHT } from "./claim-cue.ts";
import type { TrainingBatch } from "./decoder.ts";
import { Dropout } from "./dropout.ts";
import { HeadlineVocabulary } from "./headline-vocabulary.ts";
import { MacinModel } from "./macin-model.ts";
import { createEncoderNetwork, createNetwork } from "./network.ts";
import { runsUpTo } from "./packing.ts";
import { PRESETS, type PresetName, type Variant } from "./presets.ts";

export interface MacinTrainingOptions extends TaskOptions {
  embedder: Embedder;
  preset?: PresetName;
  /** The `encoder` preset has a loss of its own, and ignores this. */
  variant?: Variant;
  steps?: number;
  batchSize?: number;
  learningRate?: number;
  seed?: number;
  validation?: {
    articles: readonly Article[];
    every: number;
    /** Stop after this many validations without a lower loss, and keep the best weights. */
    patience?: number;
    /** Called with the model as it stands, which is disposed afterwards. */
    inspect?(model: MacinModel, loss: number): Promise<void>;
  };
  /** A file from which a killed run goes on. Delete it once the model is saved. */
  checkpoint?: { path: string; everySeconds?: number };
}

/** The paper's 2,000 "epochs" are of four batches each. */
export const PAPER_STEPS = 8000;
/** The authors' release has these values; the paper prints them swapped. */
const ADAM = { beta1: 0, beta2: 0.99 };

/**
 * The parts of one step. Each pass over the data is dealt anew, so that every batch gets one part from each band of
 * lengths: time and memory then hardly vary between steps.
 */
function partsOfStep(parts: readonly ArticlePart[], step: number, batchSize: number, seed: number): ArticlePart[] {
  const size = Math.min(batchSize, parts.length);
  const perPass = Math.floor(parts.length / size);
  const random = seededRandom(seed * 1_000_003 + Math.floor((step - 1) / perPass));
  const byLength = shuffled(parts, random)
    .slice(0, size * perPass)
    .sort((a, b) => a.sentenceVectors.length - b.sentenceVectors.length);
  return range(size).map((band) =>
    at(shuffled(byLength.slice(band * perPass, (band + 1) * perPass), random), (step - 1) % perPass),
  );
}

/** Trains MA-CIN on headlines and articles alone. The defaults are the paper's. */
export async function trainMacin(
  articles: readonly Article[],
  options: MacinTrainingOptions,
): Promise<TrainingResult & { model: MacinModel; backend: Backend }> {
  const { embedder, validation, checkpoint, signal, onProgress } = options;
  const {
    preset = "paper",
    variant = "combined",
    steps = PAPER_STEPS,
    batchSize = 32,
    learningRate = preset === "encoder" ? 3e-3 : 1e-4,
    seed = 0,
  } = options;
  const backend = await useNativeBackend();
  const parts = await embedArticles(articles, embedder, { signal, onProgress });
  const heldOut = await embedArticles(validation?.articles ?? [], embedder, { signal, onProgress });
  if (parts.length < 2 || batchSize < 2)
    throw new UsageError("training needs at least two articles in a batch; give more");
  if (!parts.some(({ headlineVector }) => headlineVector.some(Boolean))) {
    throw new UsageError(`no headline has a word that the vectors ${embedder.source} know; choose other vectors`);
  }

  const { source, fingerprint, dimensions } = embedder;
  const vocabulary = new HeadlineVocabulary(articles.map(({ headline }) => headline));
  const network =
    preset === "encoder"
      ? createEncoderNetwork(seed)
      : createNetwork(PRESETS[preset], { variant, dimensions, usedWords: vocabulary.size }, seed);
  const dropout = new Dropout();
  const trainingBatch = (some: ArticlePart[]): TrainingBatch => ({
    ...batchOf(some),
    words: some.map(({ headline }) => vocabulary.encode(headline)),
  });
  const modelAt = (step: number): MacinModel =>
    new MacinModel(
      {
        preset,
        variant,
        steps: step,
        cueWeight: preset === "encoder" ? CUE_WEIGHT : undefined,
        vectors: { source, fingerprint, dimensions },
      },
      embedder,
      {
        saved: network.parameters.values(),
      },
    );

  async function validationLoss(step: number): Promise<number> {
    const totals = runsUpTo(heldOut, batchSize, () => 1).map(
      (run) => run.length * tf.tidy(() => at(network.loss(trainingBatch(run)).dataSync(), 0)),
    );
    const loss = sum(totals) / heldOut.length;
    if (validation?.inspect) {
      using model = modelAt(step);
      await validation.inspect(model, loss);
    }
    return loss;
  }

  const identity = [articles, validation?.articles, fingerprint, preset, variant, batchSize, learningRate, seed];
  try {
    const result = await train({
      task: `Training MA-CIN (${preset === "encoder" ? preset : `${preset}, ${variant}`}) on ${backend}`,
      parameters: network.parameters,
      steps,
      loss: (step) => {
        const random = seededRandom(seed * 1_000_003 - step);
        return network.loss(trainingBatch(partsOfStep(parts, step, batchSize, seed)), {
          step,
          dropout: (x) => dropout.apply(x, random),
        });
      },
      learningRate: () => learningRate,
      adam: ADAM,
      validation: validation && heldOut.length > 0 ? { ...validation, loss: validationLoss } : undefined,
      checkpoint: checkpoint && {
        ...checkpoint,
        run: jsonDigest(identity),
      },
      signal,
      onProgress,
    });
    return { ...result, model: modelAt(result.keptStep), backend };
  } finally {
    network.parameters.dispose();
    dropout.dispose();
  }
}
