import { at, range, type TaskOptions } from "@claims/core";
import type { Embedder } from "@claims/embeddings";
import { tf } from "@claims/tensor";
import { Packing } from "./packing.ts";
import { MOST_SENTENCES } from "./presets.ts";
import type { Batch } from "./ranker.ts";

export interface Article {
  headline: string;
  sentences: readonly string[];
}

/** An article, or a stretch of a long one, as vectors. */
export interface ArticlePart {
  /** The article's place in the list that was embedded. */
  article: number;
  headline: string;
  headlineVector: Float32Array;
  sentenceVectors: Float32Array[];
}

/** Cuts each article into the fewest equal parts that the network can read. One with no sentence has none. */
export async function embedArticles(
  articles: readonly Article[],
  embedder: Embedder,
  options?: TaskOptions,
): Promise<ArticlePart[]> {
  const vectors = await embedder.embed(
    articles.flatMap(({ headline, sentences }) => [headline, ...sentences]),
    options,
  );
  let next = 0;
  return articles.flatMap(({ headline, sentences: { length } }, article) => {
    const headlineVector = at(vectors, next);
    const first = next + 1;
    next = first + length;
    const count = Math.ceil(length / MOST_SENTENCES);
    const boundary = (part: number): number => first + Math.round((part * length) / count);
    return range(count).map((part) => ({
      article,
      headline,
      headlineVector,
      sentenceVectors: vectors.slice(boundary(part), boundary(part + 1)),
    }));
  });
}

function matrix(rows: Float32Array[]): tf.Tensor {
  const width = at(rows, 0).length;
  const values = new Float32Array(rows.length * width);
  for (const [index, row] of rows.entries()) values.set(row, index * width);
  return tf.tensor(values, [rows.length, width]);
}

export function batchOf(parts: readonly ArticlePart[]): Batch {
  return {
    packing: new Packing(parts.map(({ sentenceVectors }) => sentenceVectors.length)),
    sentences: matrix(parts.flatMap(({ sentenceVectors }) => sentenceVectors)),
    headlines: matrix(parts.map(({ headlineVector }) => headlineVector)),
  };
}
