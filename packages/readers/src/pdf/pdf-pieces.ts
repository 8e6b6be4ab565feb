import { quantile } from "@claims/core";
import { PAGE_BREAK, type Piece, type ProsePiece, type TablePiece } from "../layout/piece.ts";
import { openingMark } from "../layout/raised-text.ts";
import { lineOpening } from "../speakers/label-candidates.ts";
import type { PdfLine } from "./page-lines.ts";

type Item = PdfLine | TablePiece;

const PARAGRAPH_GAP = 1.4;
const SMALL_PRINT = 0.92;
const LARGE_PRINT = 1.12;
const RUNS_ON = /(?:,|\b\p{Ll}{1,4})$/u;
const ENDS_SENTENCE = /[.!?:]["”’)]?\s?(?:\ufdd0[^\ufdd1]*\ufdd1|\d{1,3})?$/;

const isLine = (item?: Item): item is PdfLine => item !== undefined && !("kind" in item);
const endsSentence = ({ text }: PdfLine): boolean => ENDS_SENTENCE.test(text.slice(-20));
const median = (values: number[]): number => (values.length > 0 ? quantile(values, 0.5) : 0);

/** The height in which half of the letters are set. */
function usualHeight(lines: PdfLine[]): number {
  const bySize = lines.toSorted((a, b) => a.height - b.height);
  let left = bySize.reduce((total, { text }) => total + text.length, 0) / 2;
  return (
    bySize.find(({ text }) => {
      left -= text.length;
      return left < 0;
    })?.height ?? 0
  );
}

/** Moves small print that interrupts a sentence, such as footnotes at the end of a column, to where that sentence has ended. */
function withFootnotesDeferred(items: Item[], usual: number): Item[] {
  const ordered: Item[] = [];
  let deferred: Item[] = [];
  let open: PdfLine | undefined;
  for (const item of items) {
    if (isLine(item) && item.height < SMALL_PRINT * usual) {
      // A whole line of small capitals is part of the sentence above it.
      const isSmallCapitals = open && !/\p{Ll}/u.test(item.text) && item.y > open.y && item.y - open.y < 2 * usual;
      if (!isSmallCapitals) {
        (open ? deferred : ordered).push(item);
        continue;
      }
    }
    const line = isLine(item)
      ? { ...item, height: Math.max(item.height, open && item.height < SMALL_PRINT * usual ? usual : 0) }
      : undefined;
    ordered.push(line ?? item);
    open = line && line.height < usual / SMALL_PRINT && !endsSentence(line) ? line : undefined;
    if (open) continue;
    for (const footnote of deferred) ordered.push(footnote);
    deferred = [];
  }
  return [...ordered, ...deferred];
}

/** A speaker's label has to open its line. */
function partsAtLabel(above: PdfLine, line: PdfLine): boolean {
  const { label, lead } = lineOpening(line.text, 0);
  if (!label?.isNameLike) return Boolean(lead) && endsSentence(above);
  if (label.form === "colon" && label.inCapitals) return true;
  return label.form === "header" || (label.form !== "alone" && (endsSentence(above) || /[-—]$/.test(above.text)));
}

/** Whether the line above stops well short of where this one's first word would have fitted, as a heading does. */
function followsShortLine(above: PdfLine, line: PdfLine): boolean {
  const room = (line.cells.at(-1)?.right ?? 0) - (above.cells.at(-1)?.right ?? 0);
  const wordWidth = 0.6 * line.height * line.text.search(/ |$/);
  return (
    line.y > above.y &&
    /^\p{Lu}/u.test(line.text) &&
    !RUNS_ON.test(above.text.slice(-8)) &&
    room > wordWidth + 4 * line.height
  );
}

function startsParagraph(above: PdfLine, line: PdfLine, usualGap: number): boolean {
  if (line.page < above.page || lineOpening(above.text, 0).label?.form === "header") return true;
  const isOtherType = Math.abs(above.height - line.height) > 1;
  if (/^\p{Ll}/u.test(line.text) && !(isOtherType && endsSentence(above))) return false;
  const isNote = openingMark(line.text) !== undefined && endsSentence(above);
  return (
    isOtherType ||
    isNote ||
    line.y - above.y > PARAGRAPH_GAP * usualGap ||
    followsShortLine(above, line) ||
    partsAtLabel(above, line)
  );
}

/** Joins lines into headings, paragraphs and notes, across columns and pages. */
export function pdfPieces(found: Item[]): Piece[] {
  const lines = found.filter(isLine);
  const usual = usualHeight(lines);
  const gaps = lines.map(({ y }, index) => y - (lines[index - 1]?.y ?? y));
  const usualGap = median(gaps.filter((gap) => gap > 0));
  const hyphenated = new Set(lines.flatMap(({ text }) => text.toLowerCase().match(/(?<!\p{L})\p{L}+-\p{L}+/gu) ?? []));
  const items = withFootnotesDeferred(found, usual);
  const pieces: Piece[] = [];
  let piece: ProsePiece = { kind: "paragraph", text: "" };
  let isBroken = false;
  for (const [index, line] of items.entries()) {
    if (!isLine(line)) {
      pieces.push(line);
      continue;
    }
    const above = items[index - 1];
    const below = items[index + 1];
    if (isLine(above) && !startsParagraph(above, line, usualGap))
      piece.text += (isBroken ? "" : " ") + PAGE_BREAK.repeat(line.page - above.page);
    else {
      const kind =
        line.height > LARGE_PRINT * usual
          ? "heading"
          : line.height < SMALL_PRINT * usual && /^\d{1,3} /.test(line.text)
            ? "note"
            : "paragraph";
      piece = { kind, text: "", page: line.page };
      pieces.push(piece);
    }
    const start = /\p{L}+-$/u.exec(line.text.slice(-40))?.[0];
    const end = isLine(below) ? /^\p{Ll}+/u.exec(below.text)?.[0] : undefined;
    isBroken = Boolean(start && end);
    // A hyphen at a line's end stays where the document spells the word with one elsewhere.
    piece.text += isBroken && !hyphenated.has(`${start}${end}`.toLowerCase()) ? line.text.slice(0, -1) : line.text;
  }
  return pieces;
}
