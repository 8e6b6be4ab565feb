import { at, range, type TaskOptions, words } from "@claims/core";
import type { Embedder } from "@claims/embeddings";
import { tf } from "@claims/tensor";
import { claimCue } from "./claim-cue.ts";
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
  wordCounts: number[];
  claimCues: number[];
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
  return articles.flatMap(({ headline, sentences }, article) => {
    const headlineVector = at(vectors, next);
    const own = vectors.slice(next + 1, next + 1 + sentences.length);
    next += 1 + sentences.length;
    const count = Math.ceil(sentences.length / MOST_SENTENCES);
    return range(count).map((part) => {
      const [start, end] = [part, part + 1].map((boundary) => Math.round((boundary * sentences.length) / count));
      const texts = sentences.slice(start, end);
      return {
        article,
        headline,
        headlineVector,
        sentenceVectors: own.slice(start, end),
        wordCounts: texts.map((text) => words(text).length),
        claimCues: texts.map(claimCue),
      };
    });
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
    wordCounts: parts.flatMap(({ wordCounts }) => wordCounts),
    claimCues: parts.flatMap(({ claimCues }) => claimCues),
    headlines: matrix(parts.map(({ headlineVector }) => headlineVector)),
  };
}
