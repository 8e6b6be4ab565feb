import type { Document, Span } from "./document.ts";

/** Who said something, and when. */
export interface Occasion {
  speaker: string | null;
  /** YYYY-MM-DD. Where it is null, the document's date holds. */
  date: string | null;
}

interface PlacedSpan extends Span {
  /** The page on which it starts. */
  page: number | null;
}

/** A note is a footnote or an endnote. */
export interface ProseBlock extends PlacedSpan {
  kind: "heading" | "paragraph" | "note";
}

/** A turn follows from the one before it, and a post stands alone. Neither holds its speaker's label. */
export interface SpokenBlock extends PlacedSpan {
  kind: "turn" | "post";
  occasion: Occasion;
}

export interface TableCell extends Span {
  text: string;
  /** Counts from 0. A merged cell is listed once, in its first row and at its first column. */
  column: number;
  rowSpan: number;
  columnSpan: number;
}

/** Its figures, and the short names beside them, are in no sentence. */
export interface TableBlock extends PlacedSpan {
  kind: "table";
  caption: string | null;
  /** How many of the first rows name the columns. */
  headerRows: number;
  /** The cells that hold text, from left to right. */
  rows: TableCell[][];
}

export type Block = ProseBlock | SpokenBlock | TableBlock;

/** The block in which a sentence, or any other span, starts. */
export function blockOf({ blocks }: Pick<Document, "blocks">, { start }: Span): Block | undefined {
  let low = 0;
  let high = blocks.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((blocks[middle]?.end ?? 0) <= start) low = middle + 1;
    else high = middle;
  }
  const block = blocks[low];
  return block && block.start <= start ? block : undefined;
}

/** A table's text as `grid[row][column]`. A merged cell fills each place that it covers, and an empty place is "". */
export function tableGrid({ rows }: Pick<TableBlock, "rows">): string[][] {
  const width = rows.flat().reduce((widest, { column, columnSpan }) => Math.max(widest, column + columnSpan), 0);
  const grid = rows.map(() => Array<string>(width).fill(""));
  for (const [row, cells] of rows.entries()) {
    for (const { text, column, rowSpan, columnSpan } of cells)
      for (const covered of grid.slice(row, row + rowSpan)) covered.fill(text, column, column + columnSpan);
  }
  return grid;
}
