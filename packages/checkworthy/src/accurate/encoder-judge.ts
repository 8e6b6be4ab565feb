import { at, type Resource, type TaskOptions } from "@claims/core";
import type { StoredTensor } from "@claims/core/files";
import { dot } from "@claims/embeddings";
import { loadEncoder } from "@claims/embeddings/encoder";
import type { Judgement } from "../calibration.ts";
import { neutralText } from "../neutral-text.ts";

export interface EncoderJudge extends Resource {
  judge(texts: readonly string[], options?: TaskOptions): Promise<Judgement[]>;
}

/** The adapted encoder with its two heads, on ONNX Runtime. */
export async function loadEncoderJudge(
  { base, layers }: { base: string; layers: number },
  tensors: Map<string, StoredTensor>,
  options: TaskOptions,
): Promise<EncoderJudge> {
  const encoder = await loadEncoder(base, { ...options, layers, adapter: tensors });
  const head = (column: number): ((vector: Float32Array) => number) => {
    const weights = (tensors.get("heads.weights")?.values ?? new Float32Array()).filter(
      (_, cell) => cell % 2 === column,
    );
    const bias = at(tensors.get("heads.bias")?.values ?? [], column);
    return (vector) => Math.sqrt(vector.length) * dot(vector, weights) + bias;
  };
  const [claim, picked] = [head(0), head(1)];
  return {
    async judge(texts, task) {
      const vectors = await encoder.embed(
        texts.map((text) => neutralText(text)),
        task,
      );
      return vectors.map((vector) => ({ claim: claim(vector), picked: picked(vector) }));
    },
    dispose: encoder.dispose,
    [Symbol.dispose]: encoder.dispose,
  };
}
