import { textKey } from "@claims/core";
import { loadCheckThat2024 } from "./checkthat.ts";
import { loadClef2019 } from "./clef.ts";
import type { DatasetOptions } from "./open-dataset.ts";

/** The `textKey` of every sentence in the detectors' test sets, to be removed from whatever trains a detector. */
export async function loadTestSentenceKeys(options?: DatasetOptions): Promise<Set<string>> {
  const sentences = [
    ...(await loadClef2019("test", options)).flatMap((transcript) => transcript.sentences),
    ...(await loadCheckThat2024("dev-test", options)),
    ...(await loadCheckThat2024("test", options)),
  ];
  return new Set(sentences.map(({ text }) => textKey(text)));
}
