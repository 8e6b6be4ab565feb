import { sum } from "@claims/core";
import { type Extract, ExtractBuilder } from "../extract.ts";

/** A few seconds of speech. Without a speaker, the one before goes on. */
export interface Cue {
  text: string;
  time: number | null;
  speaker?: string;
}

/** Speech with fewer full stops than one in this many words is taken to be unpunctuated. */
export const WORDS_PER_STOP = 50;
export const CLAIM_WORDS = 20;

/** Joins cues into running text, so that a sentence may span several. Unpunctuated speech is cut into claim-sized pieces. */
export function joinCues(cues: readonly Cue[]): Extract {
  const count = (pattern: RegExp): number => sum(cues.map(({ text }) => text.match(pattern)?.length ?? 0));
  const isUnpunctuated = count(/\S+/g) > WORDS_PER_STOP * count(/[.!?](?!\w)/g);
  const extract = new ExtractBuilder();
  let [speaker, wordsInPiece]: [string | null, number] = [null, 0];
  for (const cue of cues) {
    const words = cue.text.split(/\s+/).filter(Boolean);
    const size = isUnpunctuated ? Math.ceil(words.length / Math.ceil(words.length / CLAIM_WORDS)) : words.length;
    for (let first = 0; first < words.length; first += size) {
      const isNewPiece = (cue.speaker ?? speaker) !== speaker || (isUnpunctuated && wordsInPiece >= CLAIM_WORDS);
      speaker = cue.speaker ?? speaker;
      wordsInPiece = (isNewPiece ? 0 : wordsInPiece) + size;
      extract.add(isNewPiece ? "\n\n" : " ", words.slice(first, first + size).join(" "), { speaker, time: cue.time });
    }
  }
  return extract;
}
