import { at, InputError } from "@claims/core";
import type { Extract } from "../extract.ts";
import { layOut } from "../layout/lay-out.ts";
import { isFigure, type Piece, type PieceCell } from "../layout/piece.ts";
import { jsonRecords, missingColumn, sheetRecords } from "../records.ts";
import { delimitedSheet } from "../tables/delimited-sheet.ts";
import { headerIndex, type Sheet, type SheetRow } from "../tables/sheet.ts";
import { jsonRows } from "./json-rows.ts";
import { ROW_COLUMNS } from "./row-columns.ts";
import { isRecordingTime } from "./row-times.ts";
import { type RowOptions, type RowSet, spokenRows } from "./spoken-rows.ts";

export interface TableOptions extends RowOptions {
  column?: string;
  figures?: boolean;
}

function columnsFor({ column }: TableOptions): typeof ROW_COLUMNS {
  return column ? { ...ROW_COLUMNS, text: [column] } : ROW_COLUMNS;
}

function noTextColumn(header: string[], { source, column }: TableOptions): InputError {
  return new InputError(source, `${missingColumn(column ?? "text", header)}; name the one with the text with --column`);
}

/** Names the columns of captions, or of a plain list of sentences, that were saved without a header. */
function withHeaderSupplied(sheet: Sheet): Sheet {
  const cells = sheet.rows[0]?.cells ?? [];
  const clocks = cells.findIndex((cell) => !isRecordingTime(cell));
  const words = cells.slice(clocks);
  const isCaptions = clocks > 0 && clocks <= 2 && words.length <= 2 && (clocks === 2 || at(cells, 0).includes(":"));
  const isList = sheet.rows.every((row) => row.cells.length === 1) && /\s\S+\s|\s.*[.!?]$/.test(cells[0] ?? "");
  const isNamed = sheet.rows.length > 0 && Object.keys(sheetRecords(sheet, ROW_COLUMNS).used).length > 0;
  if (isNamed || !(isCaptions || isList)) return sheet;
  const header = [...["start", "end"].slice(0, clocks), ...["speaker", "text"].slice(-words.length)];
  return { ...sheet, rows: [{ place: "", cells: header }, ...sheet.rows] };
}

function cellsOf({ cells, merges }: SheetRow): PieceCell[] {
  return cells.flatMap((text, column) =>
    text ? { text, column, rowSpan: 1, columnSpan: 1, ...merges?.get(column) } : [],
  );
}

/** A sheet of figures as a table. Lone cells above it are its caption, and those below it are notes. */
function figurePieces({ rows }: Sheet): Piece[] {
  const all = rows.map(cellsOf);
  const first = headerIndex(
    rows.map(({ cells }) => cells),
    {},
  );
  const end = all.findLastIndex((cells) => cells.length > 1) + 1;
  const body = all.slice(first, end);
  if (!body.some((cells) => cells.some(({ text }) => isFigure(text)))) return [];
  const textOf = (cells: PieceCell[]): string => cells.map(({ text }) => text).join(" ");
  const notes = all.slice(end).map((cells): Piece => ({ kind: "note", text: textOf(cells) }));
  return [{ kind: "table", caption: textOf(all.slice(0, first).flat()), rows: body }, ...notes];
}

/** The posts or turns in the sheets that have a column of text or, with `figures`, the tables of those that have none. */
export function readSheets(sheets: Sheet[], options: TableOptions): Extract {
  const sets = sheets.map((sheet) =>
    sheetRecords(options.column || sheets.length > 1 ? sheet : withHeaderSupplied(sheet), columnsFor(options)),
  );
  const withText = sets.filter(({ used }) => used.text);
  const whole: RowSet = {
    header: [],
    records: withText.flatMap(({ records }) => records),
    used: Object.assign({}, ...withText.map(({ used }) => used)),
  };
  if (withText.length > 0) return spokenRows(whole, options);
  const tables = options.figures && !options.column ? sheets.flatMap(figurePieces) : [];
  if (tables.length === 0) throw noTextColumn(sets[0]?.header ?? [], options);
  return layOut(tables);
}

export function readDelimited(text: string, options: TableOptions): Extract {
  return readSheets([delimitedSheet(text, options.source, columnsFor(options))], options);
}

export function readJson(text: string, options: TableOptions): Extract {
  const columns = columnsFor(options);
  const set = jsonRecords(jsonRows(text, options.source, columns.text), columns);
  if (!set.used.text) throw noTextColumn(set.header, options);
  return spokenRows(set, options, /"segments"\s*:/.test(text));
}
