import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { at, range, type TaskOptions } from "@claims/core";
import { loadPolitiFact, loadPolitiFactTranscripts } from "@claims/datasets";
import { documentFromText } from "@claims/readers";
import { FILE_FORMATS, type Said } from "./file-formats.ts";

export const SIZES = ["sentence", "article", "debate", "hundred", "day"] as const;
export type Size = (typeof SIZES)[number];

const DAY_SENTENCES = 300_000;

/** The documents of each size. The ten transcripts, which nothing is trained on, repeat in the larger sizes. */
export async function loadDocuments(options: TaskOptions): Promise<Record<Size, Said[][]>> {
  const debates = (await loadPolitiFactTranscripts(options)).map(({ sentences }) =>
    sentences.filter(({ text }) => text.trim()),
  );
  const repeated = (count: number): Said[][] => range(count).map((index) => at(debates, index % debates.length));
  const { sentences } = documentFromText(at(await loadPolitiFact(options), 0).text);
  return {
    sentence: [[{ speaker: "", text: "Rents in the city rose by 9 percent last year." }]],
    article: [sentences.map(({ text }) => ({ speaker: "", text: text.replace(/\s+/g, " ") }))],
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
