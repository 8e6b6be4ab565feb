import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { resolve } from "node:path";
import { cached } from "@claims/cache";
import { type TaskOptions, words } from "@claims/core";
import { fileError } from "@claims/core/files";
import type { Embedder } from "../embedder.ts";
import { textVectors } from "./text-vectors.ts";
import { TABLE_VERSION, VectorTable, writeVectorTable } from "./vector-table.ts";

export const DEFAULT_VECTORS = "glove.6B.300d";

async function cachedTable(source: string, options: TaskOptions): Promise<string> {
  const entry = (name: string): string => `vectors/${name}.v${TABLE_VERSION}`;
  if (source === DEFAULT_VECTORS) {
    return cached(entry(source), async (path) => {
      await writeVectorTable(path, (await import("./glove-vectors.ts")).gloveVectors(`${path}.zip`, options));
    });
  }
  const info = await stat(source).catch((error) => Promise.reject(fileError(source, error)));
  const key = createHash("sha256").update(`${source}:${info.size}:${info.mtimeMs}`).digest("hex").slice(0, 16);
  return cached(entry(key), async (path) => {
    const entries = info.isDirectory()
      ? await (await import("./spacy-vectors.ts")).spacyVectors(source)
      : textVectors(createReadStream(source), source, options);
    await writeVectorTable(path, entries);
  });
}

/** Word vectors spell contractions as two words: "is" and "n't". */
function tokens(text: string): string[] {
  return words(text).flatMap((word) => (word.includes("'") ? word.split(/(?=n't$)|(?<!n)(?=')|(?='(?!t$))/) : word));
}

function meanVector(known: Float32Array[], dimensions: number): Float32Array {
  const mean = new Float32Array(dimensions);
  for (const vector of known) {
    for (let index = 0; index < dimensions; index++) mean[index] = (mean[index] as number) + (vector[index] as number);
  }
  for (let index = 0; index < dimensions; index++) mean[index] = (mean[index] as number) / (known.length || 1);
  return mean;
}

/**
 * An embedder that averages a text's word vectors; a text with no known word gets zeros. The source is GloVe 6B 300-d
 * from the hub, a GloVe or word2vec text file, or a spaCy model's folder. It is converted once, into the cache.
 */
export async function loadWordVectors(name: string = DEFAULT_VECTORS, options: TaskOptions = {}): Promise<Embedder> {
  const source = name === DEFAULT_VECTORS ? name : resolve(name);
  const table = new VectorTable(await cachedTable(source, options));
  const { dimensions, fingerprint } = table.index;
  return {
    source,
    fingerprint,
    dimensions,
    async embed(texts) {
      const tokenized = texts.map(tokens);
      const vectors = table.lookUp(new Set(tokenized.flat()));
      const known = (text: string[]): Float32Array[] =>
        text.map((token) => vectors.get(token)).filter((vector) => vector !== undefined);
      return tokenized.map((text) => meanVector(known(text), dimensions));
    },
  };
}
