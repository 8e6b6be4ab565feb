import type { TableCell } from "@claims/core";
import { type Extract, ExtractBuilder, emptyPart } from "../extract.ts";
import { isFigure, PAGE_BREAK, type Piece, type PieceCell, type TablePiece } from "./piece.ts";
import { openingMark, withRaisedTextLowered } from "./raised-text.ts";

const NAMES_TABLE = /^Table [\dA-Z]+[\d.]*(?:[.:]|\s+[–—-]|\s+\p{Lu}|$)/u;
const YEAR = /^(?:19|20)\d\d\*?$/;
const MOST_HEADER_ROWS = 4;

/** Where the file marks none, the header is the first row, and those below it that its merged cells lead to. */
function headerRowCount(rows: PieceCell[][]): number {
  const isHeader = (cells: PieceCell[] = []): boolean =>
    cells.every(({ text, column }) => column === 0 || !isFigure(text) || YEAR.test(text));
  let count = 0;
  while (count < Math.min(MOST_HEADER_ROWS, rows.length - 1) && isHeader(rows[count])) {
    if (!rows[count++]?.some(({ rowSpan, columnSpan }) => rowSpan > 1 || columnSpan > 1)) break;
  }
  return count;
}

/** A title in the first row, or a paragraph such as "Table 2. Spending" just above or below, is the table's caption. */
function withCaptions(pieces: Piece[]): Piece[] {
  const taken = new Set<Piece>();
  const captioned = pieces.map((piece, index): Piece => {
    if (piece.kind !== "table" || piece.caption) return piece;
    const [first = [], ...rest] = piece.rows;
    const [title] = first;
    if (title?.column === 0 && title.columnSpan > 1 && first.length === 1 && rest.length > 1)
      return { ...piece, caption: title.text, rows: rest, headerRows: Math.max(0, (piece.headerRows ?? 0) - 1) };
    for (const beside of [pieces[index - 1], pieces[index + 1]]) {
      if (!beside || beside.kind === "table" || taken.has(beside)) continue;
      if (beside.kind !== "caption" && !NAMES_TABLE.test(beside.text)) continue;
      if (beside === pieces[index + 1] && pieces[index + 2]?.kind === "table") continue;
      taken.add(beside);
      return { ...piece, caption: beside.text };
    }
    return piece;
  });
  return captioned.filter((piece) => !taken.has(piece));
}

/** Without soft hyphens, marks such as [12] that touch a word, and runs of white space. */
function tidied(text: string): string {
  return text
    .replace(/\u00ad|(?<=\S)\[\d{1,3}\]/g, "")
    .replace(/[^\S\n\t]+/g, (spaces) => (spaces.length > 1 ? " " : spaces))
    .replace(/ ?\n ?/g, "\n")
    .replace(/\n{3,}/g, "\n\n");
}

/** Sets pieces down as one text, with a blank line between them, and a line for each row of a table. */
export function layOut(found: Piece[], { hasPages = false }: { hasPages?: boolean } = {}): Extract {
  const pieces = withCaptions(found);
  const markOf = (piece: Piece): string | undefined => (piece.kind === "table" ? undefined : openingMark(piece.text));
  const notes = new Set(pieces.flatMap((piece) => markOf(piece) ?? []));
  const extract = new ExtractBuilder();
  let page = 1;
  const pageMark = (): { page: number | null } | undefined => (hasPages ? { page: page || null } : undefined);
  const plain = (text: string): string => tidied(withRaisedTextLowered(text, notes)).trim();
  const addLine = (joint: string, marked: string): Omit<TableCell, keyof PieceCell> & { text: string } => {
    const text = plain(marked.replaceAll(PAGE_BREAK, "")).replace(/\s+/g, " ");
    page += marked.split(PAGE_BREAK).length - 1;
    return { text, ...extract.add(joint, text, pageMark()) };
  };

  function addTable({ rows, caption, headerRows }: TablePiece): void {
    const table = {
      kind: "table" as const,
      start: 0,
      end: 0,
      caption: null as string | null,
      headerRows: 0,
      rows: [] as TableCell[][],
    };
    extract.open(table);
    table.caption = caption ? addLine("", caption).text : null;
    table.rows = rows.map((cells) =>
      cells.map((cell, index) => ({ ...cell, ...addLine(index > 0 ? "\t" : "\n", cell.text) })),
    );
    table.headerRows = headerRows || headerRowCount(table.rows);
  }

  for (const piece of pieces) {
    page = piece.page === null ? Number.NaN : (piece.page ?? page);
    if (piece.kind === "table") {
      addTable(piece);
      continue;
    }
    const stretches = plain(piece.text).split(PAGE_BREAK);
    const kind = markOf(piece) ? "note" : piece.kind === "caption" ? "paragraph" : piece.kind;
    if (stretches.some((stretch) => stretch.trim())) extract.open(emptyPart(kind));
    for (const [index, stretch] of stretches.entries()) {
      if (index > 0) page++;
      if (stretch) extract.add("", stretch, pageMark());
    }
  }
  return extract;
}
