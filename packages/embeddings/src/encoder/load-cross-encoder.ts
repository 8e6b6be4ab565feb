import type { Resource, TaskOptions } from "@claims/core";
import { LONGEST_INPUT } from "./checkpoint.ts";
import type { ModelSource } from "./model-folder.ts";
import { type EncoderOptions, openModel } from "./open-model.ts";

/** Reads two texts together, to rank or to classify them. */
export interface CrossEncoder extends Resource {
  labels: string[];
  /** For each pair, a logit for each label; or undefined where the two are too long to be read together. */
  compare(pairs: readonly (readonly [string, string])[], options?: TaskOptions): Promise<(number[] | undefined)[]>;
}

export async function loadCrossEncoder(source: ModelSource, options: EncoderOptions = {}): Promise<CrossEncoder> {
  const { config, tokenizer, run, dispose } = await openModel(source, "logits", options);
  return {
    labels: Object.values(config.id2label ?? {}),
    dispose,
    [Symbol.dispose]: dispose,
    async compare(pairs, task) {
      const logits = new Array<number[] | undefined>(pairs.length).fill(undefined);
      const inputs = pairs.map(([first, second], index) => ({ ...tokenizer.pair(first, second), index }));
      const longest = Math.min(LONGEST_INPUT, config.max_position_embeddings);
      await run(
        inputs.filter(({ ids }) => ids.length <= longest),
        ({ index }, output) => logits.splice(index, 1, [...output]),
        task,
      );
      return logits;
    },
  };
}
