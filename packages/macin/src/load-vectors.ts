import type { TaskOptions } from "@claims/core";
import { type Embedder, loadWordVectors } from "@claims/embeddings";
import type { PresetName } from "./presets.ts";

/** The vectors that a preset reads: an encoder's (by default all-MiniLM-L6-v2), or mean word vectors (by default GloVe). */
export async function loadVectorsFor(preset: PresetName, source?: string, options?: TaskOptions): Promise<Embedder> {
  return preset === "encoder"
    ? (await import("@claims/embeddings/encoder")).loadEncoder(source, options)
    : loadWordVectors(source, options);
}
