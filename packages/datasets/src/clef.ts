import { at, type LabelledSentence, type TruthLabel } from "@claims/core";
import { type DatasetFolder, type DatasetOptions, openDataset } from "./open-dataset.ts";

export interface TranscriptSentence extends LabelledSentence {
  /** Counts from 1. */
  line: number;
  speaker: string;
}

/** A debate or speech. A sentence is check-worthy when a fact-checker picked it. */
export interface Transcript {
  /** The file's name without its ending. */
  name: string;
  sentences: TranscriptSentence[];
}

export interface DebateClaim {
  number: number;
  speaker: string;
  /** The claim as the task's organisers worded it. */
  claim: string;
  /** The sentences in which it was said. */
  sentences: { line: number; text: string }[];
  label: TruthLabel;
}

function readFiles(folder: DatasetFolder, part: string): { name: string; rows: string[][] }[] {
  return folder.list(part).map((file) => ({
    name: file.replace(/\.\w+$/, ""),
    rows: folder.lines(`${part}/${file}`).map((line) => line.split("\t")),
  }));
}

export function readTranscripts(folder: DatasetFolder, part: string): Transcript[] {
  return readFiles(folder, part).map(({ name, rows }) => ({
    name,
    sentences: rows.map((row) => ({
      line: Number(row[0]),
      speaker: at(row, 1),
      text: at(row, 2),
      checkWorthy: row[3] === "1",
    })),
  }));
}

/** CheckThat! 2018 task 1. Training is the first, second and vice-presidential debates; the test files are in CLEF-2019's training. */
export async function loadClef2018Task1(split: "training" | "test", options?: DatasetOptions): Promise<Transcript[]> {
  return readTranscripts(await openDataset("clef2018", options), split === "test" ? "task1-test" : "task1");
}

/** CheckThat! 2018 task 2: the rated claims of the same three debates. */
export async function loadClef2018Task2(options?: DatasetOptions): Promise<{ name: string; claims: DebateClaim[] }[]> {
  return readFiles(await openDataset("clef2018", options), "task2").map(({ name, rows }) => {
    const byClaim = Map.groupBy(
      rows.filter((row) => row[3] !== "N/A"),
      (row) => Number(row[3]),
    );
    const claims = [...byClaim].map(([number, said]): DebateClaim => {
      const first = at(said, 0);
      const sentences = said.map((row) => ({ line: Number(row[0]), text: at(row, 2) }));
      return {
        number,
        speaker: at(first, 1),
        claim: at(first, 4),
        sentences,
        label: at(first, 5).toLowerCase() as TruthLabel,
      };
    });
    return { name, claims };
  });
}

/** CheckThat! 2019 task 1: 19 training and 7 test transcripts. */
export async function loadClef2019(split: "training" | "test", options?: DatasetOptions): Promise<Transcript[]> {
  return readTranscripts(await openDataset("clef2019", options), split);
}
