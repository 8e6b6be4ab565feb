import { at } from "@claims/core";
import { isFigure, type PieceCell, type TablePiece } from "../layout/piece.ts";
import type { PdfCell, PdfLine } from "./page-lines.ts";

const FEWEST_ROWS = 2;
/** In heights of the type. */
const WIDEST_ROW_GAP = 3.5;
const MOST_COLUMNS = 50;

type Column = Pick<PdfCell, "left" | "right">;

const hasFigure = ({ cells }: PdfLine): boolean => cells.slice(1).some(({ text }) => isFigure(text));
const overlap = (a: Column, b: Column): boolean => a.left < b.right && b.left < a.right;

/** The strips of the page that these lines' cells cover. */
function columnsOf(lines: PdfLine[]): Column[] {
  const columns: Column[] = [];
  for (const { left, right } of lines.flatMap(({ cells }) => cells).sort((a, b) => a.left - b.left)) {
    const last = columns.at(-1);
    if (last && left < last.right) last.right = Math.max(last.right, right);
    else columns.push({ left, right });
  }
  return columns;
}

/** Undefined where two cells fall into one column, so that the line is no row of this table. */
function rowOf({ cells }: PdfLine, columns: Column[]): PieceCell[] | undefined {
  const row = cells.map((cell) => {
    const distance = ({ left, right }: Column): number => Math.max(left - cell.right, cell.left - right);
    const nearest = columns.indexOf(columns.reduce((best, each) => (distance(each) < distance(best) ? each : best)));
    const covered = columns.filter((column) => overlap(column, cell));
    const column = covered[0] ? columns.indexOf(covered[0]) : nearest;
    return { text: cell.text, column, rowSpan: 1, columnSpan: Math.max(1, covered.length) };
  });
  return row.every(({ column }, index) => column > (row[index - 1]?.column ?? -1)) ? row : undefined;
}

function tableOf(lines: PdfLine[]): TablePiece | undefined {
  const withFigures = lines.filter(hasFigure);
  if (lines.length < FEWEST_ROWS || 2 * withFigures.length < lines.length) return undefined;
  const columns = columnsOf(withFigures);
  if (columns.length > MOST_COLUMNS) return undefined;
  const rows = lines.flatMap((line) => [rowOf(line, columns) ?? []]);
  return rows.every((row) => row.length > 0) ? { kind: "table", rows, page: at(lines, 0).page } : undefined;
}

/** Makes a table of each run of a page's lines whose figures stand in columns. */
export function withTables(lines: PdfLine[]): (PdfLine | TablePiece)[] {
  const runs: PdfLine[][] = [];
  for (const [index, line] of lines.entries()) {
    const above = lines[index - 1];
    const gap = line.y - (above?.y ?? 0);
    const isNextRow =
      above && above.cells.length > 1 && line.cells.length > 1 && gap > 0 && gap < WIDEST_ROW_GAP * line.height;
    if (isNextRow) runs.at(-1)?.push(line);
    else runs.push([line]);
  }
  return runs.flatMap((run): (PdfLine | TablePiece)[] => {
    const table = tableOf(run);
    return table ? [table] : run;
  });
}
