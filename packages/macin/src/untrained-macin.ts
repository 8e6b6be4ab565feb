import type { Embedder } from "@claims/embeddings";
import { useBackend } from "@claims/tensor";
import { MacinModel } from "./macin-model.ts";
import type { PresetName } from "./presets.ts";

/** A network with its starting weights: the baseline that shows what training adds. */
export async function untrainedMacin(embedder: Embedder, preset: PresetName = "paper", seed = 0): Promise<MacinModel> {
  await useBackend();
  const { source, fingerprint, dimensions } = embedder;
  return new MacinModel({ preset, variant: "hv", steps: 0, vectors: { source, fingerprint, dimensions } }, embedder, {
    seed,
  });
}
