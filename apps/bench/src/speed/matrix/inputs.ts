import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { at, range, scoreSentences, type TaskOptions } from "@claims/core";
import { loadPolitiFact, loadPolitiFactTranscripts } from "@claims/datasets";
import { loadDetector } from "@claims/pipeline";
import { documentFromText } from "@claims/readers";
import { FILE_FORMATS, type Said } from "./file-formats.ts";

export const SIZES = ["sentence", "article", "debate", "hundred", "day"] as const;
export type Size = (typeof SIZES)[number];

const DAY_SENTENCES = 300_000;

/** The documents of each size. The ten transcripts, which nothing is trained on, repeat in the larger sizes. */
export async function loadDocuments(options: TaskOptions): Promise<Record<Size, Said[][]>> {
  using detector = await loadDetector("accurate", options);
  async function marked(said: Said[]): Promise<Said[]> {
    const scores = await scoreSentences(detector, said);
    return said.map((each, index) => ({ ...each, isClaim: at(scores, index) >= detector.threshold }));
  }
  const debates = await Promise.all(
    (await loadPolitiFactTranscripts(options)).map(({ sentences }) =>
      marked(sentences.filter(({ text }) => text.trim())),
    ),
  );
  const repeated = (count: number): Said[][] => range(count).map((index) => at(debates, index % debates.length));
  const { sentences } = documentFromText(at(await loadPolitiFact(options), 0).text);
  const article = await marked(sentences.map(({ text }) => ({ speaker: "", text: text.replace(/\s+/g, " ") })));
  return {
    sentence: [[{ speaker: "", text: "Rents in the city rose by 9 percent last year.", isClaim: true }]],
    article: [article],
    debate: repeated(1),
    hundred: repeated(100),
    day: repeated(Math.ceil((DAY_SENTENCES * debates.length) / debates.flat().length)),
  };
}

export function writeFiles(folder: string, documents: readonly Said[][], ending: string): Promise<string[]> {
  return Promise.all(
    documents.map(async (said, index) => {
      const path = join(folder, `${index}.${ending}`);
      await writeFile(path, FILE_FORMATS[ending]?.(said) ?? "");
      return path;
    }),
  );
}
