import { textKey } from "@claims/core";

/** For each field, the names that its column or key may have, the preferred first. Case and punctuation are ignored. */
export type Columns<Field extends string> = Record<Field, readonly string[]>;

export interface SheetRow {
  /** Such as "line 7". */
  place: string;
  /** Trimmed. */
  cells: string[];
  /** The merged cells that start in this row, by their column. */
  merges?: Map<number, { rowSpan: number; columnSpan: number }>;
}

/** The rows of a worksheet or a delimited file, without the empty ones. */
export interface Sheet {
  rows: SheetRow[];
  /** What parts the cells in a delimited file. */
  separator?: string;
}

/** A header may stand under a title and a few notes. */
export const HEADER_SEARCH_ROWS = 20;

/** JSON is matched row by row, against the same few names. */
const aliasKeys = new Map<string, string>();

/** The position among `names` of each field that has one. */
export function matchColumns<Field extends string>(names: string[], columns: Columns<Field>): [Field, number][] {
  const keys = names.map(textKey);
  return Object.entries<readonly string[]>(columns).flatMap(([field, aliases]): [Field, number][] => {
    const position = aliases
      .map((alias) => keys.indexOf(aliasKeys.getOrInsertComputed(alias, textKey)))
      .find((found) => found >= 0);
    return position === undefined ? [] : [[field as Field, position]];
  });
}

/** The likeliest header: the row that names the most fields or, where none names any, the first that is not a title. */
export function headerIndex(rows: readonly string[][], columns: Columns<string>): number {
  const first = rows.slice(0, HEADER_SEARCH_ROWS);
  const matches = first.map((cells) => matchColumns(cells, columns).length);
  const most = Math.max(0, ...matches);
  if (most > 0) return matches.indexOf(most);
  const isTitle = (cells: string[]): boolean => cells.filter(Boolean).length < 2;
  return Math.max(
    0,
    first.findIndex((cells) => !isTitle(cells)),
  );
}
