import { at, type TaskOptions, words } from "@claims/core";
import type { Embedder } from "@claims/embeddings";
import type { Entailment } from "../entailment.ts";

/**
 * `timeless` is a general fact of nature. `distancing` is a remark by which a speaker disowns the claim next to it, such
 * as "Don't fall for it."
 */
export const SENTENCE_KINDS = ["timeless", "distancing"] as const;
export type SentenceKind = (typeof SENTENCE_KINDS)[number];

export type Features = [place: number, value: number][];

export interface Readers {
  encoder: Embedder;
  entailment: Entailment;
}

const WORD_SLOTS = 8192;
/** How much the words count beside the sentence's vector, which has length 1. */
const WORD_WEIGHT = 0.6;

/** Brings log-odds near the size of the other features. */
const PROBE_WEIGHT = 0.12;
const LEAST_ODDS = 1e-4;

/** Questions put to the entailment model about a sentence, each as a premise and a claim. */
const PROBES: Record<SentenceKind, (text: string) => [string, string][]> = {
  timeless: () => [],
  distancing: (remark) => [
    [remark, "That is not true."],
    [`I made a claim. ${remark}`, "The claim is true."],
    [remark, "It may not have really happened."],
    [remark, "Someone else says so."],
  ],
};

/** FNV-1a. */
function slotOf(gram: string): number {
  let hash = 0x811c9dc5;
  for (const letter of gram) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 0x01000193);
  return (hash >>> 0) % WORD_SLOTS;
}

/** A sentence as places and values: its words and pairs of words, its vector, the probes' answers, and a constant. */
export async function featuresOf(
  kind: SentenceKind,
  texts: readonly string[],
  { encoder, entailment }: Readers,
  options: TaskOptions,
): Promise<Features[]> {
  const vectors = await encoder.embed(texts, { signal: options.signal });
  const probes = texts.map(PROBES[kind]);
  const answers = await entailment.judge(probes.flat(), options);
  return texts.map((text, index) => {
    const own = ["", ...words(text), ""];
    const slots = new Set(own.slice(1).flatMap((word, place) => [word, `${own[place]} ${word}`].map(slotOf)));
    const count = at(probes, index).length;
    const probed = answers.slice(index * count, (index + 1) * count).flatMap(({ entailment, contradiction }) => {
      const neutral = Math.max(LEAST_ODDS, 1 - entailment - contradiction);
      return [entailment, contradiction].map((odds) => PROBE_WEIGHT * Math.log(Math.max(LEAST_ODDS, odds) / neutral));
    });
    const dense = [...at(vectors, index), ...probed, 1];
    return [
      ...slots.values().map((slot): Features[number] => [slot, WORD_WEIGHT / Math.sqrt(slots.size)]),
      ...dense.map((value, place): Features[number] => [WORD_SLOTS + place, value]),
    ];
  });
}

export function logOdds(weights: Float32Array, features: Features): number {
  return features.reduce((total, [place, value]) => total + (weights[place] as number) * value, 0);
}
