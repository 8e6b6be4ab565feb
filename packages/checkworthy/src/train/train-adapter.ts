import { at, groupBy, type Random, range, seededRandom, shuffled, type TaskOptions } from "@claims/core";
import { jsonDigest } from "@claims/core/files";
import { loadTokenizer, modelFolder, readCheckpoint } from "@claims/embeddings/encoder";
import { Parameters, type StoredTensors, tf, train, useNativeBackend } from "@claims/tensor";
import { NEUTRAL_NAME, neutralText } from "../neutral-text.ts";
import { AdaptedBert } from "./adapted-bert.ts";
import type { Example } from "./example.ts";

export interface AdapterOptions extends TaskOptions {
  base: string;
  layers: number;
  passes: number;
  learningRate: number;
  seed: number;
  /** An adapter to go on from. */
  start?: StoredTensors;
  /** A file from which a killed run goes on. */
  checkpoint?: string;
}

const GROUP_SIZE = 8;
const GROUPS_IN_BATCH = 4;
const LONGEST_EXAMPLE = 96;
const WARM_UP_SHARE = 0.06;
/** They stand in for the neutral name half of the time, so that the model learns to treat any name as it treats that one. */
const OTHER_NAMES =
  "Johnson Garcia Nguyen Patel Cohen Okafor Murphy Kim Hassan Novak Rossi Tanaka Silva Khan Fischer Brown".split(" ");

type Tokenized = Example & { ids: number[] };

function batchesOfPass(
  examples: readonly Example[],
  tokenize: (text: string) => number[],
  random: Random,
): Tokenized[][][] {
  const name = (): string =>
    random() < 0.5 ? NEUTRAL_NAME : at(OTHER_NAMES, Math.floor(random() * OTHER_NAMES.length));
  const tokenized = shuffled(examples, random).map((example) => ({
    ...example,
    ids: tokenize(neutralText(example.text, name())),
  }));
  const inRuns = <Item>(items: Item[], size: number): Item[][] =>
    range(Math.ceil(items.length / size)).map((run) => items.slice(run * size, (run + 1) * size));
  const groups = [...groupBy(tokenized, ({ ids }) => ids.length).values()].flatMap((alike) =>
    inRuns(alike, GROUP_SIZE),
  );
  return inRuns(shuffled(groups, random), GROUPS_IN_BATCH);
}

/** Fine-tunes an encoder's adapter and heads, on native TensorFlow. */
export async function trainAdapter(examples: readonly Example[], options: AdapterOptions): Promise<StoredTensors> {
  const { base, layers, passes, learningRate, seed, start, checkpoint, signal, onProgress } = options;
  const backend = await useNativeBackend();
  const folder = await modelFolder(base, { signal, onProgress });
  const [weights, tokenizer] = [await readCheckpoint(folder), await loadTokenizer(folder)];
  const random = seededRandom(seed);
  const batches = range(passes).flatMap(() =>
    batchesOfPass(examples, (text) => at(tokenizer.windows(text, LONGEST_EXAMPLE), 0), random),
  );
  const parameters = new Parameters(start ? { saved: start } : { seed });
  const network = new AdaptedBert(parameters, weights, layers);
  const run = jsonDigest([examples, base, layers, passes, learningRate, seed]);
  try {
    await train({
      task: `Training the accurate detector on ${backend}`,
      parameters,
      steps: batches.length,
      loss(step) {
        const batch = at(batches, step - 1);
        const targets = batch.flat().map(({ claim, picked }) => [claim, picked]);
        const logOdds = network.judge(batch.map((group) => group.map(({ ids }) => ids)));
        const losses = tf.sub(
          tf.softplus(logOdds),
          tf.mul(
            logOdds,
            targets.map((pair) => pair.map((target) => target ?? 0)),
          ),
        );
        const isLabelled = targets.map((pair) => pair.map((target) => Number(target !== undefined)));
        return tf.div(tf.sum(tf.mul(losses, isLabelled)), GROUP_SIZE * GROUPS_IN_BATCH);
      },
      learningRate: (step) =>
        learningRate * Math.min(step / (WARM_UP_SHARE * batches.length), (batches.length + 1 - step) / batches.length),
      adam: { beta1: 0.9, beta2: 0.99 },
      checkpoint: checkpoint ? { path: checkpoint, run, atEnd: true } : undefined,
      signal,
      onProgress,
    });
    return parameters.values();
  } finally {
    network.dispose();
    parameters.dispose();
  }
}
