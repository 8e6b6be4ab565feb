import { countEach, words } from "@claims/core";
import { MOST_HEADLINE_WORDS, VOCABULARY_SIZE } from "./presets.ts";

const END = 0;
const UNKNOWN = 1;

/** Numbers the words of the training headlines, commonest first, after an end mark and an unknown word. */
export class HeadlineVocabulary {
  readonly size: number;
  readonly #ids: Map<string, number>;

  constructor(headlines: readonly string[]) {
    const commonest = [...countEach(headlines.flatMap(words))]
      .sort((a, b) => b[1] - a[1])
      .slice(0, VOCABULARY_SIZE - 2);
    this.#ids = new Map(commonest.map(([word], rank) => [word, rank + 2]));
    this.size = this.#ids.size + 2;
  }

  encode(headline: string): number[] {
    return [...words(headline).map((word) => this.#ids.get(word) ?? UNKNOWN), END].slice(0, MOST_HEADLINE_WORDS);
  }
}
