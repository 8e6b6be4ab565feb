import { textKey } from "@claims/core";
import { readTranscripts } from "./clef.ts";
import { type DatasetOptions, openDataset } from "./open-dataset.ts";

/** A PolitiFact article that was judged against a sentence. */
export interface JudgedCheck {
  id: string;
  stance: "agree" | "disagree" | "discuss" | "unrelated" | "not-claim";
  /** Whether the article is enough to tell if the sentence is true. */
  settles: boolean;
}

export interface JudgedSpeech {
  /** It begins with the date, as YYYYMMDD. */
  name: string;
  sentences: { speaker: string; text: string; checks: JudgedCheck[] }[];
}

interface Pair extends Pick<JudgedCheck, "stance"> {
  transcript: string;
  sentence: string;
  vclaim_id: string;
  verdict: string;
}

/** Shaar et al.'s four whole speeches, with the fact-checks that were judged against their sentences. CC BY-NC-SA. */
export async function loadJudgedSpeeches(options?: DatasetOptions): Promise<JudgedSpeech[]> {
  const folder = await openDataset("repeats", options);
  // The pairs' line numbers are not the transcripts', so the two are joined on the text.
  const pairs = Map.groupBy(
    folder.jsonLines<Pair>("pairs.jsonl"),
    ({ transcript, sentence }) => transcript + textKey(sentence),
  );
  return readTranscripts(folder, "transcripts").map(({ name, sentences }) => ({
    name,
    sentences: sentences.map(({ speaker, text }) => ({
      speaker,
      text,
      checks: (pairs.get(name + textKey(text)) ?? []).map(({ vclaim_id: id, stance, verdict }) => ({
        id,
        stance,
        settles: verdict === "TRUE" || verdict === "FALSE",
      })),
    })),
  }));
}
