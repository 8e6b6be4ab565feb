import { InputError, textKey } from "@claims/core";
import { parse } from "csv-parse/sync";

/** For each field, the names that its column or key may have, the preferred first. Case and punctuation are ignored. */
export type Columns<Field extends string> = Record<Field, readonly string[]>;

export interface FileRecord<Field extends string> {
  /** Such as "line 7". */
  place: string;
  fields: Partial<Record<Field, unknown>>;
  /** Why the record cannot be read. It then has no fields. */
  problem?: string;
}

const SEPARATORS = [",", ";", "\t", "|"];
const HEADER_SEARCH_LINES = 20;
/** Left over where a table was copied out of Markdown. */
const CLOSING_FENCE = /\n```\s*$/;

function matchColumns<Field extends string>(names: string[], columns: Columns<Field>): [Field, number][] {
  const keys = names.map(textKey);
  return Object.entries<readonly string[]>(columns).flatMap(([field, aliases]): [Field, number][] => {
    const position = aliases.map((alias) => keys.indexOf(textKey(alias))).find((found) => found >= 0);
    return position === undefined ? [] : [[field as Field, position]];
  });
}

function fieldsAt<Field extends string>(values: unknown[], positions: [Field, number][]): FileRecord<Field>["fields"] {
  const entries = positions.map(([field, position]) => [field, values[position]]);
  return Object.fromEntries(entries.filter(([, value]) => value != null && value !== ""));
}

/** The wanted fields of one parsed JSON value. */
export function objectRecord<Field extends string>(
  value: unknown,
  place: string,
  columns: Columns<Field>,
): FileRecord<Field> {
  if (typeof value !== "object" || !value || Array.isArray(value))
    return { place, fields: {}, problem: "is not a JSON object" };
  return { place, fields: fieldsAt(Object.values(value), matchColumns(Object.keys(value), columns)) };
}

function parsedJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function jsonRecords<Field extends string>(text: string, columns: Columns<Field>): FileRecord<Field>[] {
  const whole = parsedJson(text);
  if (whole) return [whole].flat().map((value, index) => objectRecord(value, `record ${index + 1}`, columns));
  return text
    .split(/\r\n?|\n/)
    .flatMap((line, index) =>
      line.trim() ? [objectRecord(parsedJson(line.trim()), `line ${index + 1}`, columns)] : [],
    );
}

function findHeader<Field extends string>(text: string, columns: Columns<Field>) {
  const lines = text.split(/\r\n?|\n/, HEADER_SEARCH_LINES);
  const readings = lines.flatMap((line, index) =>
    SEPARATORS.map((separator) => {
      const names = line.split(separator);
      return { line: index + 1, separator, width: names.length, positions: matchColumns(names, columns) };
    }),
  );
  return readings.sort((a, b) => b.positions.length - a.positions.length || a.line - b.line || b.width - a.width)[0];
}

function tableRecords<Field extends string>(
  text: string,
  source: string,
  columns: Columns<Field>,
): FileRecord<Field>[] {
  const header = findHeader(text, columns);
  if (!header?.positions.length) {
    const wanted = Object.values<readonly string[]>(columns).map(([name]) => name);
    throw new InputError(source, `has no header row; name its columns ${wanted.slice(0, 4).join(", ")}`);
  }
  const body = text.replace(/\r\n?/g, "\n").split("\n").slice(header.line).join("\n").replace(CLOSING_FENCE, "");
  const read = (quote: boolean): { record: string[]; info: { lines: number } }[] =>
    parse(body, {
      delimiter: header.separator,
      quote,
      relax_quotes: true,
      relax_column_count: true,
      info: true,
    }) as never;
  // Tab-separated files come with CSV's quoting or with none; in the latter, every line has all its tabs.
  const isUnquoted =
    header.separator === "\t" &&
    !body.includes('""') &&
    body.split("\n").every((line) => !line.trim() || line.split("\t").length === header.width);
  try {
    return read(!isUnquoted)
      .filter(({ record }) => record.some((cell) => cell.trim()))
      .map(({ record, info }) => {
        const place = `line ${header.line + info.lines}`;
        const cells = record.map((cell) => (isUnquoted ? cell.replace(/^"([^"]*)"$/, "$1") : cell).trim());
        if (!cells.slice(header.width).some(Boolean)) return { place, fields: fieldsAt(cells, header.positions) };
        return {
          place,
          fields: {},
          problem: `has more cells than the header; quote any text that holds "${header.separator}"`,
        };
      });
  } catch (cause) {
    throw new InputError(source, `is not a valid table (${(cause as Error).message}); close its quotes`, { cause });
  }
}

/**
 * The records of JSON Lines, a JSON array, or a table with a header row. A table may use commas, semicolons, tabs or
 * bars, and have a title above its header. A record that cannot be read is returned with its `problem`.
 */
export function parseRecords<Field extends string>(
  text: string,
  source: string,
  columns: Columns<Field>,
): FileRecord<Field>[] {
  return looksLikeJson(text) ? jsonRecords(text, columns) : tableRecords(text, source, columns);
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
