import { at, countEach, type Passage, sum } from "@claims/core";
import { tagWords } from "@claims/core/tags";

/** Section 4.2.1's word classes: nouns, pronouns, past and continuous verbs, adjectives, adverbs and connectives. */
const KEPT_TAG = /^(?:NN|PRP|VB[DGN]|JJ|RB|WDT)/;

/** The counts of a text's kept words, scaled to length 1. */
function wordVector(text: string): [word: string, weight: number][] {
  const kept = tagWords(text).filter(({ word, tag }) => KEPT_TAG.test(tag) || (tag === "IN" && word === "that"));
  const counts = [...countEach(kept.map(({ word }) => word))];
  const length = Math.sqrt(sum(counts.map(([, count]) => count ** 2)));
  return counts.map(([word, count]) => [word, count / length]);
}

/** Finds the explanation whose words have the highest cosine with a claim's. */
export class ExplanationPicker {
  readonly #explanations: readonly Passage[];
  readonly #postings = new Map<string, { explanation: number; weight: number }[]>();

  constructor(explanations: readonly Passage[]) {
    this.#explanations = explanations;
    for (const [explanation, { quote }] of explanations.entries()) {
      for (const [word, weight] of wordVector(quote))
        this.#postings.getOrInsert(word, []).push({ explanation, weight });
    }
  }

  /** Undefined when no explanation shares a word with the claim. */
  pick(claim: string): { explanation: Passage; cosine: number } | undefined {
    const cosines = new Float64Array(this.#explanations.length);
    for (const [word, claimWeight] of wordVector(claim)) {
      for (const { explanation, weight } of this.#postings.get(word) ?? []) {
        cosines[explanation] = (cosines[explanation] as number) + claimWeight * weight;
      }
    }
    const best = cosines.reduce((highest, cosine) => Math.max(highest, cosine), 0);
    return best > 0
      ? { explanation: at(this.#explanations, cosines.indexOf(best)), cosine: Math.min(1, best) }
      : undefined;
  }
}
