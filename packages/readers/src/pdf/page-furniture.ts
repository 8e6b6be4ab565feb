import { countEach } from "@claims/core";
import type { PdfLine } from "./page-lines.ts";

const EDGE_LINES = 3;
const MOST_NUMBERS = 16;
/** In heights of the type. */
const SET_APART = 1.9;
const NEXT_LINE = 1.6;
const FEWEST_SLUG_NUMBERS = 5;
const PAGE_NUMBER = /^[-–— ]*(?:page )?\d+(?: ?(?:of|\/) ?\d+)?[-–— ]*$/i;

/** The few lines at the top and at the bottom that a gap sets apart from the body. */
function edgeLines(lines: PdfLine[]): PdfLine[] {
  const downwards = lines.toSorted((a, b) => a.y - b.y);
  return [downwards, downwards.toReversed()].flatMap((inwards) => {
    const outer = inwards.slice(0, EDGE_LINES + 1);
    const isBeforeGap = ({ y, height }: PdfLine, index: number): boolean =>
      index < EDGE_LINES && Math.abs((outer[index + 1]?.y ?? Number.POSITIVE_INFINITY) - y) > SET_APART * height;
    const last = outer.findLastIndex(isBeforeGap);
    return outer.slice(0, last < 0 && !/[.!?]$/.test(outer[0]?.text ?? "") ? 1 : last + 1);
  });
}

/** What a running head has in common with its like on other pages: all of it, or all but a number that counts the pages. */
function likenesses({ text, page }: PdfLine): string[] {
  const isSentence = /\p{Ll} \S+[.!?]$/u.test(text) && !/\bpage \d/i.test(text);
  const numbers = isSentence ? [] : [...text.matchAll(/\d+/g).take(MOST_NUMBERS)];
  const isSlug = numbers.length >= FEWEST_SLUG_NUMBERS && /\p{L}\d|\d\p{L}/u.test(text);
  const counted = numbers.map(({ 0: digits, index }) => {
    const rest = `${text.slice(0, index)} ${text.slice(index + digits.length)}`.trim();
    // A printer's slug may hold other numbers that change.
    return `${Number(digits) - page}\n${isSlug ? rest.replace(/\d+/g, "0") : rest}`;
  });
  return [text, ...counted];
}

/** Without running heads and page numbers: lines at a page's edge that stand in the same place on other pages. */
export function withoutRunningHeads(pages: PdfLine[][]): PdfLine[][] {
  const edges = pages.map((lines) => new Set(edgeLines(lines)));
  const keysOf = (line: PdfLine): string[] => likenesses(line).map((key) => `${Math.round(line.y / 4)}\n${key}`);
  const counts = countEach(edges.flatMap((lines) => [...new Set([...lines].flatMap(keysOf))]));
  const recurs = (line: PdfLine): boolean =>
    keysOf(line).some((key) => (counts.get(key) ?? 0) >= Math.max(2, pages.length / 3));
  const standsAlone = (line: PdfLine): boolean =>
    !pages[line.page - 1]?.some(({ y }) => y !== line.y && Math.abs(y - line.y) < NEXT_LINE * line.height);
  const isFurniture = (line: PdfLine): boolean => recurs(line) || (PAGE_NUMBER.test(line.text) && standsAlone(line));
  return pages.map((lines, page) => lines.filter((line) => !(edges[page]?.has(line) && isFurniture(line))));
}

/** Without the numbers down the margin of a court transcript. */
export function withoutLineNumbers(lines: PdfLine[]): PdfLine[] {
  const numbers = lines.map(({ text }) => Number(/^\d{1,2}(?= |$)/.exec(text)?.[0]));
  const inSequence = numbers.map(
    (number, index) => numbers[index - 1] === number - 1 || numbers[index + 1] === number + 1,
  );
  if (inSequence.filter(Boolean).length < Math.max(10, lines.length / 2)) return lines;
  return lines
    .map((line, index) =>
      inSequence[index] ? { ...line, text: line.text.replace(/^\d+ ?/, ""), cells: line.cells.slice(1) } : line,
    )
    .filter(({ text }) => text);
}
