import type { Document, Sentence, Span } from "@claims/core";
import { splitSentences, trimSpan } from "@claims/core/sentences";
import { findSpeakerLabels } from "./speaker-labels.ts";
import { unifySpeakerNames } from "./speaker-names.ts";

export interface TextOptions {
  source?: string;
  /** By default a plain text's first line, when it stands alone and has no full stop. */
  headline?: string | null;
  /** Take each line as one sentence, unsplit. */
  lines?: boolean;
}

/** A stretch of text with one speaker. */
interface Turn extends Span, Pick<Sentence, "speaker" | "time"> {}

const HEADLINE = /^\s*(\S[^\r\n]{0,200}?)(?<![.,;:\s])[ \t]*\r?\n[ \t]*\r?\n\s*\S/;
const STAGE_DIRECTION =
  /[([][\p{L} ,-]{0,30}(?:applau|laugh|cross ?talk|cheer|chuckle|boo(?:s|ing)\b|music|inaudible|off-mi[ck]|commercial break|(?:begin|end) (?:video|audio))[\p{L} ,.-]{0,30}[)\]]/giu;

function turns(text: string): Turn[] {
  const labels = findSpeakerLabels(text);
  const names = unifySpeakerNames(labels.map(({ name }) => name));
  const spoken = labels.map(({ name, end, time }, index): Turn => {
    return { start: end, end: labels[index + 1]?.start ?? text.length, speaker: names.get(name) ?? name, time };
  });
  return [{ start: 0, end: labels[0]?.start ?? text.length, speaker: null, time: null }, ...spoken];
}

function spokenSentences(turn: string): Span[] {
  // Blanking keeps the offsets. A direction inside a sentence stays in it; one between sentences belongs to neither.
  return splitSentences(turn.replace(STAGE_DIRECTION, (direction) => " ".repeat(direction.length)));
}

function lineSpans(text: string): Span[] {
  return [...text.matchAll(/\S[^\r\n]*/g)].map((line) =>
    trimSpan(text, { start: line.index, end: line.index + line[0].length }),
  );
}

/** Splits an article or a transcript into sentences, each with its offsets and, in a transcript, its speaker. */
export function documentFromText(text: string, { source = "text", headline, lines }: TextOptions = {}): Document {
  const parts = lines ? [{ start: 0, end: text.length, speaker: null, time: null }] : turns(text);
  const sentences: Sentence[] = [];
  for (const { speaker, time, ...turn } of parts) {
    for (const span of (lines ? lineSpans : spokenSentences)(text.slice(turn.start, turn.end))) {
      const [start, end] = [turn.start + span.start, turn.start + span.end];
      sentences.push({ index: sentences.length, text: text.slice(start, end), start, end, speaker, time, page: null });
    }
  }
  const ownHeadline = lines || parts.length > 1 ? undefined : HEADLINE.exec(text.slice(0, 1000))?.[1];
  return { source, headline: headline ?? ownHeadline ?? null, text, sentences };
}
