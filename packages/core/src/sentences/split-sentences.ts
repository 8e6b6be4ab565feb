import type { Span } from "../document.ts";
import { blocks } from "./blocks.ts";
import { isFalseStart, startsAfterAbbreviations } from "./boundary-rules.ts";
import { trimSpan } from "./trim-span.ts";
import { winkStarts } from "./wink-starts.ts";

/** Blocks are read this many characters at a time, which bounds both memory and the length of a sentence. */
const WINDOW = 20_000;

function sentenceStarts(window: string): number[] {
  const spaced = window.replace(/[\s\p{Cc}]/gu, " ");
  if (!/[.!?]/.test(spaced.trimEnd().slice(0, -1))) return [];
  const starts = winkStarts(spaced).filter((position) => !isFalseStart(spaced, position));
  return [...new Set([...starts, ...startsAfterAbbreviations(spaced)])].sort((a, b) => a - b);
}

function* splitBlock(text: string, block: Span): Generator<Span> {
  let start = block.start;
  while (start < block.end) {
    const origin = start;
    const window = text.slice(origin, Math.min(block.end, origin + WINDOW));
    const ends = sentenceStarts(window).filter((position) => position > 0);
    // The window's last sentence may go on past it, so it is read again with the next.
    if (origin + window.length === block.end) ends.push(window.length);
    else if (ends.length === 0) ends.push(window.lastIndexOf(" ") + 1 || window.length);
    for (const end of ends) {
      yield trimSpan(text, { start, end: origin + end });
      start = origin + end;
    }
  }
}

/**
 * The sentences of English text, as offsets into it. Wrapped lines are read as one; headings and list items stand alone.
 * Stretches with no letter or digit are left out, and text without any boundary is cut every 20,000 characters.
 */
export function splitSentences(text: string): Span[] {
  const sentences: Span[] = [];
  for (const block of blocks(text)) {
    for (const span of splitBlock(text, block)) {
      if (/[\p{L}\p{N}]/u.test(text.slice(span.start, span.end))) sentences.push(span);
    }
  }
  return sentences;
}
