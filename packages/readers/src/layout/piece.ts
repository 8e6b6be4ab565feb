import type { ProseBlock, TableCell } from "@claims/core";

/** Stands in a piece's text wherever a new page starts. */
export const PAGE_BREAK = "\ufdd2";

export interface ProsePiece {
  /** A caption joins the table beside it, and is a paragraph where there is none. */
  kind: ProseBlock["kind"] | "caption";
  text: string;
  /** Where it starts. By default the pages are counted by their breaks. Null where it is not known. */
  page?: number | null;
}

export type PieceCell = Omit<TableCell, "start" | "end">;

export interface TablePiece {
  kind: "table";
  rows: PieceCell[][];
  caption?: string;
  /** Where the file marks them. */
  headerRows?: number;
  page?: number | null;
}

/** What a reader of a formatted file finds, before it has a place in the document's text. */
export type Piece = ProsePiece | TablePiece;

/** A number with its signs and units, such as "−$1,200" or "6.1%". */
export function isFigure(text: string): boolean {
  return /^[-−–+(<>~$£€¥ ]*\d[\d.,   ]*(?:%|[a-z]{1,2}|million|billion)?[)*]*$/i.test(text);
}
