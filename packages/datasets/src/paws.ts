import { type DatasetOptions, openDataset } from "./open-dataset.ts";

/** Two sentences with much the same words. */
export interface SentencePair {
  first: string;
  second: string;
  isParaphrase: boolean;
}

/** PAWS-Wiki (Zhang et al. 2019; data source: Google LLC): 8,000 pairs in each split. */
export async function loadPaws({
  split,
  ...options
}: DatasetOptions & { split: "dev" | "test" }): Promise<SentencePair[]> {
  const rows = (await openDataset("paws", options)).table<"sentence1" | "sentence2" | "label">(`${split}.tsv`);
  return rows.map(({ sentence1, sentence2, label }) => ({
    first: sentence1,
    second: sentence2,
    isParaphrase: label === "1",
  }));
}
