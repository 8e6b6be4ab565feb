import type { Document, Sentence, Span } from "@claims/core";
import { at, type Block, identifiedDocument, unifySpeakerNames } from "@claims/core";
import { splitParagraphs, trimSpan } from "@claims/core/sentences";
import type { Mark } from "./extract.ts";
import { findSpeakerLabels } from "./speaker-labels.ts";

export interface TextOptions {
  source?: string;
  /** By default a plain text's first line, when it stands alone and has no full stop. */
  headline?: string | null;
  /** Take each line as one sentence, unsplit. */
  lines?: boolean;
  /** Times, pages and speakers that the file gave apart from its text. */
  marks?: readonly Mark[];
}

/** A stretch of text with one speaker. */
interface Turn extends Span, Pick<Sentence, "speaker" | "time"> {}

const HEADLINE = /^\s*(\S[^\r\n]{0,200}?)(?<![.,;:\s])[ \t]*\r?\n[ \t]*\r?\n\s*\S/;
const STAGE_DIRECTION =
  /[([][\p{L} ,-]{0,30}(?:applau|laugh|cross ?talk|cheer|chuckle|boo(?:s|ing)\b|music|inaudible|off-mi[ck]|commercial break|(?:begin|end) (?:video|audio))[\p{L} ,.-]{0,30}[)\]]/giu;

function turns(text: string): Turn[] {
  const labels = findSpeakerLabels(text.replace(/\p{Zs}/gu, " "));
  const names = unifySpeakerNames(labels.map(({ name }) => name));
  const spoken = labels.map(({ name, end, time }, index): Turn => {
    return { start: end, end: labels[index + 1]?.start ?? text.length, speaker: names.get(name) ?? name, time };
  });
  return [{ start: 0, end: labels[0]?.start ?? text.length, speaker: null, time: null }, ...spoken];
}

function markedTurns(text: string, marks: readonly Mark[]): Turn[] {
  const changes = marks.filter(({ speaker }, index) => index === 0 || speaker !== marks[index - 1]?.speaker);
  return changes.map(({ offset, speaker = null }, index) => ({
    start: offset,
    end: changes[index + 1]?.offset ?? text.length,
    speaker,
    time: null,
  }));
}

function spokenSentences(turn: string): Span[][] {
  // Blanking keeps the offsets. A direction inside a sentence stays in it; one between sentences belongs to neither.
  return splitParagraphs(turn.replace(STAGE_DIRECTION, (direction) => " ".repeat(direction.length)));
}

function lineSpans(text: string): Span[][] {
  return [...text.matchAll(/\S[^\r\n]*/g)].map((line) => [
    trimSpan(text, { start: line.index, end: line.index + line[0].length }),
  ]);
}

/** Splits an article or a transcript into sentences, each with its offsets and, in a transcript, its speaker. */
export function documentFromText(
  text: string,
  { source = "text", headline, lines, marks = [] }: TextOptions = {},
): Document {
  const parts = lines
    ? [{ start: 0, end: text.length, speaker: null, time: null }]
    : marks.some(({ speaker }) => speaker)
      ? markedTurns(text, marks)
      : turns(text);
  let mark = 0;
  const blocks: Block[] = [];
  const sentences: Sentence[] = [];
  for (const { speaker, time, ...turn } of parts) {
    for (const paragraph of (lines ? lineSpans : spokenSentences)(text.slice(turn.start, turn.end))) {
      for (const span of paragraph) {
        const [start, end] = [turn.start + span.start, turn.start + span.end];
        while ((marks[mark + 1]?.offset ?? text.length) <= start) mark++;
        sentences.push({
          index: sentences.length,
          text: text.slice(start, end),
          start,
          end,
          speaker,
          date: marks[mark]?.date ?? null,
          time: marks[mark]?.time ?? time,
          page: marks[mark]?.page ?? null,
        });
      }
      const { start, date, page } = at(sentences, sentences.length - paragraph.length);
      const place = { start, end: at(sentences, sentences.length - 1).end, page };
      blocks.push(
        speaker || date ? { kind: "turn", ...place, occasion: { speaker, date } } : { kind: "paragraph", ...place },
      );
    }
  }
  const ownHeadline =
    lines || parts.length > 1 || marks.some((each) => each.page === undefined)
      ? undefined
      : HEADLINE.exec(text.slice(0, 1000))?.[1];
  return identifiedDocument({ source, headline: headline ?? ownHeadline ?? null, date: null, text, blocks, sentences });
}
