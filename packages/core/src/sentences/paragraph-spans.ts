import { at } from "../arrays.ts";
import type { Span } from "../document.ts";

interface Line extends Span {
  text: string;
}

const LINE = /([^\n\r\v\f\u0085\u2028\u2029]*)(?:\r\n|[\n\r\v\f\u0085\u2028\u2029]|$)/g;
const BULLET = /^(?:[-*•–▪◦]|\d{1,2}[.)])\s+/;
const NARROWEST_WRAP = 30;
const WIDEST_WRAP = 160;
/** Text copied from a proportional font wraps at uneven lengths. */
const FULL_LINE_SHARE = 0.8;

function* paragraphs(text: string): Generator<Line[]> {
  let lines: Line[] = [];
  for (const match of text.matchAll(LINE)) {
    const line = at(match, 1);
    if (line.trim()) lines.push({ text: line.trim(), start: match.index, end: match.index + line.length });
    else if (lines.length > 0) {
      yield lines;
      lines = [];
    }
  }
}

function startsInMidSentence(line: Line): boolean {
  return /^\p{Ll}/u.test(line.text);
}

/** The column at which the paragraph was wrapped, or Infinity where its line breaks are the author's own. */
function wrapWidth(lines: Line[]): number {
  const width = lines.reduce((widest, line) => Math.max(widest, line.text.length), 0);
  const isProse = lines.some((line) => startsInMidSentence(line) || /[.!?]["'”’)]?$/.test(line.text.slice(-2)));
  return isProse && width >= NARROWEST_WRAP && width <= WIDEST_WRAP ? width : Number.POSITIVE_INFINITY;
}

function continues(line: Line, next: Line, width: number): boolean {
  if (startsInMidSentence(next) || /(?:,|\b(?:the|an?|of|to|and|by|from))$/.test(line.text.slice(-6))) return true;
  const nextWord = at(next.text.split(/\s/, 1), 0);
  return line.text.length + 1 + nextWord.length > FULL_LINE_SHARE * width;
}

/** The stretches that no sentence crosses: paragraphs, headings and list items. A wrapped line does not end one. */
export function* paragraphSpans(text: string): Generator<Span> {
  for (const lines of paragraphs(text)) {
    const width = wrapWidth(lines);
    const isList = lines.filter((line) => BULLET.test(line.text)).length > 1;
    let first = at(lines, 0);
    for (const [index, line] of lines.entries()) {
      const next = lines[index + 1];
      if (next && !(isList && BULLET.test(next.text)) && continues(line, next, width)) continue;
      const bullet = BULLET.exec(first.text)?.[0] ?? "";
      yield { start: text.indexOf(first.text, first.start) + bullet.length, end: line.end };
      if (next) first = next;
    }
  }
}
