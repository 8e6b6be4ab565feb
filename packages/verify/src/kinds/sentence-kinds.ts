import { fileURLToPath } from "node:url";
import { type OnDemand, sigmoid, type TaskOptions } from "@claims/core";
import { type ModelFormat, readModelFile, type StoredTensor } from "@claims/core/files";
import type { Embedder } from "@claims/embeddings";
import * as v from "valibot";
import type { Entailment } from "../entailment.ts";
import { featuresOf, logOdds, type SentenceKind } from "./features.ts";

export const KINDS_FORMAT: ModelFormat<{ encoder: string }> = {
  name: "claims-sentence-kinds",
  version: 1,
  settings: v.object({ encoder: v.string() }),
};

const WEIGHTS = new URL("../model/sentence-kinds.safetensors", import.meta.url);

/** Two logistic models that say what kind of sentence one is. */
export class SentenceKinds {
  readonly #encoder: OnDemand<Embedder>;
  readonly #entailment: Entailment;
  #weights: Promise<{ tensors: Map<string, StoredTensor> }> | undefined;

  constructor(encoder: OnDemand<Embedder>, entailment: Entailment) {
    this.#entailment = entailment;
    this.#encoder = encoder;
  }

  /** For each text, the probability that it is of this kind. */
  async odds(kind: SentenceKind, texts: readonly string[], options: TaskOptions): Promise<number[]> {
    if (texts.length === 0) return [];
    this.#weights ??= readModelFile(fileURLToPath(WEIGHTS), KINDS_FORMAT);
    const { values } = (await this.#weights).tensors.get(kind) as StoredTensor;
    const readers = { encoder: await this.#encoder.get(options), entailment: this.#entailment };
    return (await featuresOf(kind, texts, readers, options)).map((features) => sigmoid(logOdds(values, features)));
  }
}
