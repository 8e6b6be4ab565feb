import type { TaskOptions } from "@claims/core";

/** Turns texts into vectors. */
export interface Embedder {
  /** What to load to get these vectors again: a model's name or a path. */
  readonly source: string;
  /** Equal exactly when the vectors are, wherever they were loaded from. */
  readonly fingerprint: string;
  readonly dimensions: number;
  /** One vector for each text. */
  embed(texts: readonly string[], options?: TaskOptions): Promise<Float32Array[]>;
  /** Present where the embedder holds native memory. */
  dispose?(): void;
}

export function dot(a: Float32Array, b: Float32Array): number {
  let total = 0;
  for (let index = 0; index < a.length; index++) total += (a[index] as number) * (b[index] as number);
  return total;
}

/** 0 when either vector is all zeros. */
export function cosine(a: Float32Array, b: Float32Array): number {
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b)) || 0;
}
