import { at, countEach, sum, words } from "@claims/core";
import { cosine, type Embedder } from "@claims/embeddings";
import type { ArticleScorer } from "./evaluation.ts";

export const firstSentences: ArticleScorer = async (articles) =>
  articles.map(({ sentences }) => sentences.map((_, index) => -index));

export function cosineToHeadline(embedder: Embedder): ArticleScorer {
  return async (articles) => {
    const scores: number[][] = [];
    for (const { headline, sentences } of articles) {
      const vectors = await embedder.embed([headline, ...sentences]);
      scores.push(vectors.slice(1).map((vector) => cosine(vector, at(vectors, 0))));
    }
    return scores;
  };
}

/** The Idf is smoothed, and taken over the article's own sentences. */
export const tfidfCosine: ArticleScorer = async (articles) =>
  articles.map(({ headline, sentences }) => {
    const counts = [headline, ...sentences].map((text) => countEach(words(text)));
    const frequencies = countEach(counts.flatMap((count) => [...count.keys()]));
    const idf = (word: string): number => 1 + Math.log((1 + counts.length) / (1 + (frequencies.get(word) ?? 0)));
    const product = (a: Map<string, number>, b: Map<string, number>): number =>
      sum([...a].map(([word, count]) => count * (b.get(word) ?? 0) * idf(word) ** 2));
    return counts
      .slice(1)
      .map((sentence) => product(sentence, at(counts, 0)) / Math.sqrt(product(sentence, sentence)) || 0);
  });
