import { fileURLToPath } from "node:url";
import { at, type OnDemand, sigmoid, type TaskOptions } from "@claims/core";
import { type ModelFormat, readModelFile, type StoredTensor } from "@claims/core/files";
import type { Embedder } from "@claims/embeddings";
import * as v from "valibot";
import { featuresOf, logOdds } from "./features.ts";

/**
 * `timeless` is a general fact of nature. `distancing` is a remark by which a speaker disowns the claim next to it, such
 * as "Don't fall for it."
 */
export const SENTENCE_KINDS = ["timeless", "distancing"] as const;
export type SentenceKind = (typeof SENTENCE_KINDS)[number];

export const KINDS_FORMAT: ModelFormat<{ encoder: string }> = {
  name: "claims-sentence-kinds",
  version: 1,
  settings: v.object({ encoder: v.string() }),
};

const WEIGHTS = new URL("../model/sentence-kinds.safetensors", import.meta.url);

/** Two logistic models over a sentence's vector and words. */
export class SentenceKinds {
  readonly #encoder: OnDemand<Embedder>;
  #weights: Promise<{ tensors: Map<string, StoredTensor> }> | undefined;

  constructor(encoder: OnDemand<Embedder>) {
    this.#encoder = encoder;
  }

  /** For each text, the probability that it is of this kind. */
  async odds(kind: SentenceKind, texts: readonly string[], options: TaskOptions): Promise<number[]> {
    if (texts.length === 0) return [];
    this.#weights ??= readModelFile(fileURLToPath(WEIGHTS), KINDS_FORMAT);
    const { values } = (await this.#weights).tensors.get(kind) as StoredTensor;
    const vectors = await (await this.#encoder.get(options)).embed(texts, { signal: options.signal });
    return texts.map((text, index) => sigmoid(logOdds(values, featuresOf(text, at(vectors, index)))));
  }
}
