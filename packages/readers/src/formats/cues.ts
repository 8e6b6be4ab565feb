import { sum } from "@claims/core";
import { type Extract, ExtractBuilder, emptyPart } from "../extract.ts";
import { findSpeakerLabels, type SpeakerLabel } from "../speakers/find-speaker-labels.ts";
import { CLAIM_WORDS, WORDS_PER_STOP } from "../unpunctuated.ts";

/** A few seconds of speech. */
export interface Cue {
  text: string;
  time: number | null;
  /** Null for someone who is not named. Absent where the one before goes on. */
  speaker?: string | null;
  date?: string;
}

/** The words between a text's labels, each stretch with what its label says. */
export function cuesBetween(text: string, labels: readonly SpeakerLabel[]): (Cue & { start: number })[] {
  return [{ start: 0, end: 0, time: null }, ...labels].map(({ start, end, ...said }, index) => ({
    ...said,
    start,
    text: text.slice(end, labels[index]?.start),
  }));
}

function withoutChevrons(cue: Cue): Cue {
  const text = cue.text.replace(/^>{2,3} ?/, "");
  return text === cue.text ? cue : { ...cue, text, speaker: cue.speaker ?? null };
}

/** Moves labels out of the cues' words and into their `speaker`. A file that names its speakers apart has none. */
export function withSpeakersFound(cues: readonly Cue[], setting: "speech" | "live"): readonly Cue[] {
  if (cues.some(({ speaker }) => speaker)) return cues.map(withoutChevrons);
  const lines = cues.map(({ text }) => text.replace(/\s+/g, " "));
  const labels = findSpeakerLabels(lines.join("\n"), setting);
  let offset = 0;
  let next = 0;
  return lines.flatMap((line, index) => {
    const own: SpeakerLabel[] = [];
    for (let label = labels[next]; label && label.start <= offset + line.length; label = labels[++next])
      own.push({ ...label, start: label.start - offset, end: label.end - offset });
    offset += line.length + 1;
    const cue = cues[index];
    return cuesBetween(line, own).map(({ text, speaker = cue?.speaker }) => ({ time: null, ...cue, text, speaker }));
  });
}

/**
 * Joins cues into turns of running text, so that a sentence may span several. Unpunctuated speech is cut into
 * claim-sized pieces. With `lines`, each cue keeps a line of its own.
 */
export function joinCues(cues: readonly Cue[], lines = false): Extract {
  const count = (pattern: RegExp): number => sum(cues.map(({ text }) => text.match(pattern)?.length ?? 0));
  const isUnpunctuated = !lines && count(/\S+/g) > WORDS_PER_STOP * count(/[.!?](?!\w)/g);
  const extract = new ExtractBuilder();
  let speaker: string | null = null;
  let opensTurn = true;
  let wordsInPiece = 0;
  for (const { text, time, date, ...cue } of cues) {
    if (cue.speaker !== undefined) {
      opensTurn ||= cue.speaker === null || cue.speaker !== speaker;
      speaker = cue.speaker;
    }
    const words = text.split(/\s+/).filter(Boolean);
    if (words.length === 0) continue;
    opensTurn ||= date !== extract.marks.at(-1)?.date;
    if (opensTurn) extract.open(emptyPart("turn"));
    const isNewPiece: boolean = opensTurn || (isUnpunctuated && wordsInPiece >= CLAIM_WORDS);
    // Transcribers that time each word give a full stop as a cue of its own.
    const space = /^[.,!?;:]+$/.test(text) ? "" : " ";
    extract.add(lines ? "\n" : isNewPiece ? "\n\n" : space, words.join(" "), { speaker, time, date });
    wordsInPiece = (isNewPiece ? 0 : wordsInPiece) + words.length;
    opensTurn = false;
  }
  return extract;
}

/** The turns of a file of timed speech. */
export function readCues(cues: readonly Cue[], lines?: boolean): Extract {
  return joinCues(withSpeakersFound(cues, "speech"), lines);
}
