import type { Resource } from "@claims/core";
import { dot, type Embedder } from "../embedder.ts";
import { MINILM } from "./known-models.ts";
import { type ModelSource, modelName } from "./model-folder.ts";
import { type EncoderOptions, openModel } from "./open-model.ts";

/** Sentence encoders are trained on short texts, and attention's cost grows with the square of the length. */
const LONGEST_WINDOW = 256;

function addRows(total: Float32Array, rows: Float32Array): void {
  for (let start = 0; start < rows.length; start += total.length) {
    for (let index = 0; index < total.length; index++)
      total[index] = (total[index] as number) + (rows[start + index] as number);
  }
}

/**
 * A transformer encoder on ONNX Runtime. A text's vector is the mean of its token states, scaled to length 1; a long text
 * is read whole, in windows. A text's vector does not depend on the others in the call.
 */
export async function loadEncoder(
  source: ModelSource = MINILM,
  options: EncoderOptions = {},
): Promise<Embedder & Resource> {
  const { config, fingerprint, tokenizer, run, dispose } = await openModel(source, "last_hidden_state", options);
  const longest = Math.min(LONGEST_WINDOW, config.max_position_embeddings);
  return {
    source: modelName(source),
    fingerprint,
    dimensions: config.hidden_size,
    dispose,
    [Symbol.dispose]: dispose,
    async embed(texts, task) {
      const vectors = new Map(texts.map((text) => [text, new Float32Array(config.hidden_size)]));
      const windows = [...vectors].flatMap(([text, total]) =>
        tokenizer.windows(text, longest).map((ids) => ({ ids, total })),
      );
      await run(windows, ({ total }, states) => addRows(total, states), task);
      for (const total of vectors.values()) {
        const length = Math.sqrt(dot(total, total));
        for (let index = 0; index < total.length; index++) total[index] = (total[index] as number) / length;
      }
      return texts.map((text) => vectors.get(text) as Float32Array);
    },
  };
}
