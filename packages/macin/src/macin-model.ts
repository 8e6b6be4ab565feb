import { setImmediate } from "node:timers/promises";
import { at, ModelError, type TaskOptions } from "@claims/core";
import { type ModelFormat, readModelFile, writeModelFile } from "@claims/core/files";
import { type Embedder, loadWordVectors } from "@claims/embeddings";
import { Parameters, tf, useBackend } from "@claims/tensor";
import * as v from "valibot";
import { type Article, type ArticlePart, batchOf, embedArticles } from "./articles.ts";
import { runsUpTo } from "./packing.ts";
import { PRESET_NAMES, PRESETS, type PresetName, VARIANTS, type Variant } from "./presets.ts";
import { Ranker } from "./ranker.ts";

export interface MacinSettings {
  preset: PresetName;
  variant: Variant;
  steps: number;
  vectors: Pick<Embedder, "source" | "fingerprint" | "dimensions">;
}

export interface Attention {
  /** Cross-attention: each sentence's logit under the headline, summed over the heads. */
  relevance: number[];
  /**
   * Self-attention, averaged over the heads: a square for each part of the article, whose rows add up to 1.
   * An article of up to 500 sentences is one part.
   */
  selfAttention: number[][][];
}

const FORMAT: ModelFormat<MacinSettings> = {
  name: "claims-macin",
  version: 1,
  settings: v.object({
    preset: v.picklist(PRESET_NAMES),
    variant: v.picklist(VARIANTS),
    steps: v.number(),
    vectors: v.object({ source: v.string(), fingerprint: v.string(), dimensions: v.number() }),
  }),
};

const RANKING_BATCH_ROWS = 768;

/** The part of a trained MA-CIN that ranks. It holds native memory until it is disposed. */
export class MacinModel {
  readonly settings: MacinSettings;
  readonly #embedder: Embedder;
  readonly #parameters: Parameters;
  readonly #ranker: Ranker;

  /** Call `useBackend` first. With a seed in place of saved weights, the network is untrained. */
  constructor(settings: MacinSettings, embedder: Embedder, weights: ConstructorParameters<typeof Parameters>[0]) {
    this.settings = settings;
    this.#embedder = embedder;
    this.#parameters = new Parameters(weights);
    this.#ranker = new Ranker(this.#parameters, PRESETS[settings.preset], embedder.dimensions);
  }

  /** `vectors` says where the model's vectors are now, if they have moved since it was trained. */
  static async load(path: string, options: TaskOptions & { vectors?: string } = {}): Promise<MacinModel> {
    const { settings, tensors } = await readModelFile(path, FORMAT);
    const { source, fingerprint } = settings.vectors;
    const remedy = `was trained on the vectors ${source} (${fingerprint}); name a copy of those with --vectors`;
    const embedder = await loadWordVectors(options.vectors ?? source, options).catch((cause) => {
      throw options.vectors || options.signal?.aborted ? cause : new ModelError(path, remedy, { cause });
    });
    if (embedder.fingerprint !== fingerprint) throw new ModelError(path, remedy);
    await useBackend();
    return new MacinModel(settings, embedder, { saved: tensors });
  }

  save(path: string): Promise<void> {
    return writeModelFile(path, FORMAT, { settings: this.settings, tensors: this.#parameters.values() });
  }

  /** For each text, whether the vectors know any of its words. */
  async knows(texts: readonly string[]): Promise<boolean[]> {
    return (await this.#embedder.embed(texts)).map((vector) => vector.some(Boolean));
  }

  /** The relevance of each sentence in each part. A part's result does not depend on the others. */
  async #relevanceOfParts(parts: readonly ArticlePart[], { signal }: TaskOptions = {}): Promise<number[][]> {
    const results: number[][] = [];
    for (const run of runsUpTo(parts, RANKING_BATCH_ROWS, (part) => part.sentenceVectors.length)) {
      tf.tidy(() => {
        const batch = batchOf(run);
        results.push(
          ...batch.packing.unpack(this.#ranker.relevance(this.#ranker.encode(batch), batch.packing).dataSync()),
        );
      });
      await setImmediate(undefined, { signal });
    }
    return results;
  }

  /** For each article, how relevant each sentence is to the headline. Only their order has a meaning. */
  async relevance(articles: readonly Article[], options?: TaskOptions): Promise<number[][]> {
    const parts = await embedArticles(articles, this.#embedder, options);
    const results = articles.map((): number[] => []);
    for (const [index, logits] of (await this.#relevanceOfParts(parts, options)).entries())
      at(results, at(parts, index).article).push(...logits);
    return results;
  }

  /** Both kinds of attention: the paper's Figures 3 and 4. */
  async attention(article: Article, options?: TaskOptions): Promise<Attention> {
    const result: Attention = { relevance: [], selfAttention: [] };
    for (const part of await embedArticles([article], this.#embedder, options)) {
      tf.tidy(() => {
        const batch = batchOf([part]);
        const encoding = this.#ranker.encode(batch);
        result.relevance.push(...this.#ranker.relevance(encoding, batch.packing).dataSync());
        result.selfAttention.push(tf.mean(tf.stack(encoding.selfAttention.flat()), 0).arraySync() as number[][]);
      });
    }
    return result;
  }

  dispose(): void {
    this.#parameters.dispose();
  }
}
