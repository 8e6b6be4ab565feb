import type { LabelledSentence } from "@claims/core";
import { type DatasetOptions, openDataset } from "./open-dataset.ts";

/** CheckThat! 2024 task 1, English. `train` and `dev` are ClaimBuster's two parts. */
export async function loadCheckThat2024(
  split: "train" | "dev" | "dev-test" | "test",
  options?: DatasetOptions,
): Promise<LabelledSentence[]> {
  const file = `CT24_checkworthy_english_${split === "test" ? "test_gold" : split}.tsv`;
  const rows = (await openDataset("checkthat2024", options)).table<"Text" | "class_label">(file);
  return rows.map((row) => ({ text: row.Text, checkWorthy: row.class_label === "Yes" }));
}

/** CheckThat! 2022 task 1A, English. It cannot be downloaded: it is read from the data folder only. */
export async function loadCheckThat2022Tweets(
  split: "train" | "dev" | "dev_test",
  options?: DatasetOptions,
): Promise<LabelledSentence[]> {
  const folder = await openDataset("checkthat2022-tweets", options);
  const rows = folder.table<"tweet_text" | "class_label">(`CT22_english_1A_checkworthy_${split}.tsv`);
  return rows.map((row) => ({ text: row.tweet_text, checkWorthy: row.class_label === "1" }));
}
