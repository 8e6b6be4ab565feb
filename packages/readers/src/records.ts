import { InputError, printable } from "@claims/core";
import { isZip } from "./formats/file-signatures.ts";
import { decodeText } from "./read-text.ts";
import { delimitedSheet } from "./tables/delimited-sheet.ts";
import { type Columns, headerIndex, matchColumns, type Sheet } from "./tables/sheet.ts";

export type { Columns };

export interface FileRecord<Field extends string> {
  /** Such as "line 7". */
  place: string;
  fields: Partial<Record<Field, unknown>>;
  /** Why the record cannot be read. It then has no fields. */
  problem?: string;
}

export interface RecordSet<Field extends string> {
  records: FileRecord<Field>[];
  /** Every column or key that the file names. */
  header: string[];
  /** The name that the file gives to each field that it has. */
  used: Partial<Record<Field, string>>;
}

const LONGEST_QUOTED_HEADER = 120;

function fieldsAt<Field extends string, Value>(
  values: Value[],
  positions: [Field, number][],
): Partial<Record<Field, Value>> {
  const entries = positions.map(([field, position]) => [field, values[position]]);
  return Object.fromEntries(entries.filter(([, value]) => value != null && value !== ""));
}

export function isJsonObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** The wanted fields of one parsed JSON value. */
export function objectRecord<Field extends string>(
  value: unknown,
  place: string,
  columns: Columns<Field>,
): FileRecord<Field> {
  if (!isJsonObject(value)) return { place, fields: {}, problem: "is not a JSON object" };
  return { place, fields: fieldsAt(Object.values(value), matchColumns(Object.keys(value), columns)) };
}

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export interface PlacedValue {
  place: string;
  value: unknown;
}

/** The items of a JSON array, or the values of JSON Lines. A line that is not JSON has no value. */
export function jsonValues(text: string): PlacedValue[] {
  const whole = parsedJson(text);
  if (whole) return [whole].flat().map((value, index) => ({ place: `record ${index + 1}`, value }));
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, index) => (line.trim() ? [{ place: `line ${index + 1}`, value: parsedJson(line.trim()) }] : []));
}

export function jsonRecords<Field extends string>(values: PlacedValue[], columns: Columns<Field>): RecordSet<Field> {
  const header = [...new Set(values.values().flatMap(({ value }) => (isJsonObject(value) ? Object.keys(value) : [])))];
  const records = values.map(({ value, place }) => objectRecord(value, place, columns));
  return { records, header, used: fieldsAt(header, matchColumns(header, columns)) };
}

/** The rows under a sheet's header. Its `used` is empty when no row names any of the columns. */
export function sheetRecords<Field extends string>(
  { rows, separator }: Sheet,
  columns: Columns<Field>,
): RecordSet<Field> {
  const index = headerIndex(
    rows.map(({ cells }) => cells),
    columns,
  );
  const header = rows[index]?.cells ?? [];
  const positions = matchColumns(header, columns);
  const records = rows
    .slice(index + 1)
    .map(({ place, cells }) =>
      separator && cells.slice(header.length).some(Boolean)
        ? { place, fields: {}, problem: `has more cells than the header; quote any text that holds "${separator}"` }
        : { place, fields: fieldsAt(cells, positions) },
    );
  return { records, header: header.filter(Boolean), used: fieldsAt(header, positions) };
}

/** Such as: has no column "text" among "user, words". */
export function missingColumn(name: string | undefined, header: string[]): string {
  return `has no column "${name}" among "${printable(header.join(", ")).slice(0, LONGEST_QUOTED_HEADER)}"`;
}

/** The records of the sheets that have the first of the columns or, where none has, any of them. */
function tableRecords<Field extends string>(
  sheets: Sheet[],
  source: string,
  columns: Columns<Field>,
): RecordSet<Field> {
  const sets = sheets.map((sheet) => sheetRecords(sheet, columns));
  const [mainField = ""] = Object.keys(columns);
  const withMain = sets.filter(({ used }) => mainField in used);
  const chosen = withMain.length > 0 ? withMain : sets.filter(({ used }) => Object.keys(used).length > 0);
  if (chosen.length === 0) {
    const wanted = Object.values<readonly string[]>(columns).map(([name]) => name);
    const remedy = `give it a header row that names ${wanted.slice(0, 4).join(", ")}`;
    throw new InputError(source, `${missingColumn(wanted[0], sets[0]?.header ?? [])}; ${remedy}`);
  }
  return {
    records: chosen.flatMap(({ records }) => records),
    header: [...new Set(chosen.flatMap(({ header }) => header))],
    used: Object.assign({}, ...chosen.map(({ used }) => used).reverse()),
  };
}

/**
 * The records of JSON Lines, a JSON array, or a table with a header row. A table may use commas, semicolons, tabs or
 * bars, and have a title above its header. A record that cannot be read is returned with its `problem`.
 */
export function recordsFromText<Field extends string>(
  text: string,
  source: string,
  columns: Columns<Field>,
): RecordSet<Field> {
  return looksLikeJson(text)
    ? jsonRecords(jsonValues(text), columns)
    : tableRecords([delimitedSheet(text, source, columns)], source, columns);
}

/** As `recordsFromText`, and also from XLSX, which may unpack to `limit` bytes. */
export async function recordsFromBytes<Field extends string>(
  bytes: Uint8Array,
  source: string,
  columns: Columns<Field>,
  limit?: number,
): Promise<RecordSet<Field>> {
  if (!isZip(bytes)) return recordsFromText(decodeText(bytes, source), source, columns);
  const { officeParts } = await import("./formats/office-parts.ts");
  const { workbookSheets } = await import("./tables/workbook-sheets.ts");
  return tableRecords(workbookSheets(officeParts(bytes, source, limit), source, limit), source, columns);
}

/** The records alone, of `recordsFromText`. */
export function parseRecords<Field extends string>(
  text: string,
  source: string,
  columns: Columns<Field>,
): FileRecord<Field>[] {
  return recordsFromText(text, source, columns).records;
}

export function looksLikeJson(text: string): boolean {
  return /^\s*(?:\[\s*)?\{/.test(text);
}

/** A field's text, trimmed. Undefined when it is missing, blank, or neither text nor a number. */
export function textField(value: unknown): string | undefined {
  return (typeof value === "string" || typeof value === "number" ? String(value).trim() : "") || undefined;
}

/** An error about one record, which names its place. */
export function recordError(source: string, record: FileRecord<string>, problem: string): InputError {
  return new InputError(source, `${record.place} ${record.problem ?? problem}`);
}
