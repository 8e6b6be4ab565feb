import { at, type Random } from "@claims/core";
import type { Tokens } from "@claims/embeddings/encoder";
import { type FineTuningOptions, fineTune, shuffledBatches } from "@claims/embeddings/train";
import { type StoredTensors, tf } from "@claims/tensor";
import { NEUTRAL_NAME, neutralText } from "../neutral-text.ts";
import type { Example } from "./example.ts";

const RANK = 16;
const GROUP_SIZE = 8;
const GROUPS_IN_BATCH = 4;
const LONGEST_EXAMPLE = 96;
/** They stand in for the neutral name half of the time, so that the model learns to treat any name as it treats that one. */
const OTHER_NAMES =
  "Johnson Garcia Nguyen Patel Cohen Okafor Murphy Kim Hassan Novak Rossi Tanaka Silva Khan Fischer Brown".split(" ");

function anyName(random: Random): string {
  return random() < 0.5 ? NEUTRAL_NAME : at(OTHER_NAMES, Math.floor(random() * OTHER_NAMES.length));
}

/** Fine-tunes an encoder's adapter and the two heads. `role` is for progress reports. */
export function trainAdapter(
  role: string,
  examples: readonly Example[],
  options: Omit<FineTuningOptions, "rank">,
): Promise<StoredTensors> {
  return fineTune<Tokens & Omit<Example, "text">>(
    {
      task: `Training the ${role}`,
      batchesOfPass(tokenizer, random) {
        const inputs = examples.map(({ text, ...targets }) => ({
          ...targets,
          ids: at(tokenizer.windows(neutralText(text, anyName(random)), LONGEST_EXAMPLE), 0),
        }));
        return shuffledBatches(inputs, GROUP_SIZE, GROUPS_IN_BATCH, random);
      },
      objective(encoder, parameters) {
        const weights = parameters.matrix("heads.weights", encoder.width, 2, 0.01);
        const bias = parameters.constant("heads.bias", [2], -1);
        return (batch) => {
          const pooled = encoder.meanStates(batch);
          const normalised = tf.mul(pooled, tf.rsqrt(tf.mean(tf.square(pooled), 1, true)));
          const logOdds = tf.add(tf.matMul(normalised, weights), bias); // [texts, 2]
          const pairs = batch.flat().map(({ claim, picked }) => [claim, picked]);
          const targets = pairs.map((pair) => pair.map((target) => target ?? 0));
          const isLabelled = pairs.map((pair) => pair.map((target) => Number(target !== undefined)));
          const losses = tf.sub(tf.softplus(logOdds), tf.mul(logOdds, targets));
          return tf.div(tf.sum(tf.mul(losses, isLabelled)), GROUP_SIZE * GROUPS_IN_BATCH);
        };
      },
    },
    { ...options, rank: RANK },
  );
}
