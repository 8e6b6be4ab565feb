import { countEach } from "@claims/core";
import { isFigure, type Piece, type PieceCell, type ProsePiece } from "./piece.ts";

export interface CellShape {
  rowSpan?: number;
  columnSpan?: number;
  isHeader?: boolean;
  /** It is the lower part of a merged cell, as Word writes one. */
  continuesAbove?: boolean;
}

interface OpenCell extends Omit<PieceCell, "text"> {
  pieces: Piece[];
  isHeader: boolean;
}

interface OpenTable {
  rows: OpenCell[][];
  /** For each column, the merged cell that last covered it, and the row at which that ends. */
  covered: { cell: OpenCell; until: number }[];
  /** Text in the table but in none of its cells. */
  caption: Piece[];
  cell?: OpenCell;
}

const WIDEST_MERGE = 100;
const LONGEST_CELL = 1500;

const textOf = (pieces: Piece[]): string =>
  pieces
    .map((piece) => (piece.kind === "table" ? "" : piece.text))
    .join(" ")
    .trim();

/** A table that only places text on the page has one row or column, or whole articles in its cells. */
function isForLayout(rows: OpenCell[][]): boolean {
  const holdsMuch = ({ pieces }: OpenCell): boolean =>
    pieces.some(({ kind }) => kind === "table") || textOf(pieces).length > LONGEST_CELL;
  return rows.length < 2 || rows.every((cells) => cells.length < 2) || rows.some((cells) => cells.some(holdsMuch));
}

/** The turns of a transcript that is set as a table, with a name, and perhaps a clock, before each speech. */
function transcriptLines(table: string[][]): ProsePiece[] | undefined {
  const hasHeader = table[0]?.some((cell) => /^speaker(?: name)?$/i.test(cell)) ?? false;
  const rows = hasHeader ? table.slice(1) : table;
  const isClock = (cell: string): boolean => /^[[(]?\d+:\d\d/.test(cell);
  const turns = rows.map((cells) => {
    const [name = "", ...others] = cells.slice(0, -1).filter((cell) => !isClock(cell));
    return { name, others, clock: cells.slice(0, -1).find(isClock), words: cells.at(-1) ?? "" };
  });
  const uses = countEach(turns.map(({ name }) => name));
  const firstName = turns[0]?.name ?? "";
  // A header names no speaker, so a first cell that comes back shows that there is none.
  const areLabels = hasHeader || firstName.endsWith(":") || (uses.get(firstName) ?? 0) > 1 || turns[0]?.clock;
  const isSpeech = turns.every(({ others, words }) => others.length === 0 && !isFigure(words));
  if (!areLabels || !isSpeech || !turns.some(({ words }) => /\s.*[.!?]$/.test(words))) return undefined;
  return turns.map(({ name, clock, words }) => ({
    kind: "paragraph",
    text: [clock && `[${clock.replace(/[[\]()]/g, "")}]`, name.replace(/(?<=[^:])$/, ":"), words]
      .filter(Boolean)
      .join(" "),
  }));
}

function tablePieces({ rows: all, caption }: OpenTable): Piece[] {
  const isFilled = ({ pieces }: OpenCell): boolean => pieces.length > 0;
  const rows = all.map((cells) => cells.filter(isFilled));
  const filled = rows.filter((cells) => cells.length > 0);
  const turns = filled.flat().some(({ pieces }) => pieces.some(({ kind }) => kind === "table"))
    ? undefined
    : transcriptLines(filled.map((cells) => cells.map(({ pieces }) => textOf(pieces))));
  if (turns) return [...caption, ...turns];
  if (isForLayout(filled)) return [...caption, ...filled.flat().flatMap(({ pieces }) => pieces)];
  const cells = rows.map((own, row) =>
    own.map(({ pieces, column, rowSpan, columnSpan }) => {
      return { text: textOf(pieces), column, rowSpan: Math.min(rowSpan, rows.length - row), columnSpan };
    }),
  );
  const headerRows = rows.findIndex((own) => !own.every(({ isHeader }) => isHeader));
  return [{ kind: "table", rows: cells, caption: textOf(caption), headerRows: Math.max(0, headerRows) }];
}

/** Gathers paragraphs and tables in the order in which a page or a Word file gives them. Tables may nest. */
export class PieceCollector {
  readonly pieces: Piece[] = [];
  readonly #tables: OpenTable[] = [];

  add(piece: Piece): void {
    if (piece.kind !== "table" && !piece.text.trim()) return;
    const table = this.#tables.at(-1);
    (table?.cell?.pieces ?? table?.caption ?? this.pieces).push(piece);
  }

  openTable(): void {
    this.#tables.push({ rows: [], covered: [], caption: [] });
  }

  openRow(): void {
    this.#tables.at(-1)?.rows.push([]);
  }

  openCell({ rowSpan = 1, columnSpan = 1, isHeader = false, continuesAbove }: CellShape): void {
    const table = this.#tables.at(-1);
    if (!table) return;
    if (table.rows.length === 0) this.openRow();
    const row = table.rows.length - 1;
    const left = table.rows[row]?.at(-1);
    let column = left ? left.column + left.columnSpan : 0;
    while ((table.covered[column]?.until ?? 0) > row) column++;
    const cell: OpenCell = { pieces: [], column, rowSpan, columnSpan: Math.min(columnSpan, WIDEST_MERGE), isHeader };
    const above = continuesAbove ? table.covered[column]?.cell : undefined;
    if (above) above.rowSpan++;
    table.cell = above ?? cell;
    table.rows[row]?.push(cell);
    for (let place = column; place < column + cell.columnSpan; place++)
      table.covered[place] = { cell: table.cell, until: row + rowSpan };
  }

  closeCell(): void {
    const table = this.#tables.at(-1);
    if (table) table.cell = undefined;
  }

  closeTable(): void {
    const table = this.#tables.pop();
    if (table) for (const piece of tablePieces(table)) this.add(piece);
  }
}
