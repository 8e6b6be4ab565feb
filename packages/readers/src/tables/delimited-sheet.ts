import { at, countEach, InputError } from "@claims/core";
import { parse } from "csv-parse/sync";
import { type Columns, HEADER_SEARCH_ROWS, headerIndex, matchColumns, type Sheet, type SheetRow } from "./sheet.ts";

const SEPARATORS = ["\t", ";", ",", "|"];
/** Left over where a table was copied out of Markdown. */
const CLOSING_FENCE = /\n```\s*$/;

/** The separator that makes a header of some line or, failing that, cuts the most lines into equally many cells. */
function findLayout(lines: string[], columns: Columns<string>): { separator: string; header: number; width: number } {
  const layouts = SEPARATORS.map((separator) => {
    const rows = lines.slice(0, HEADER_SEARCH_ROWS).map((line) => line.split(separator));
    const header = headerIndex(rows, columns);
    const names = rows[header] ?? [];
    const evenRows = Math.max(0, ...countEach(rows.map((row) => row.length).filter((width) => width > 1)).values());
    const named = matchColumns(names, columns).length;
    // A lone name matches under any separator, and then the commas in the text below it are none.
    const evenness = names.length > 1 ? evenRows : 0;
    return { separator, header, width: names.length, named, evenness };
  });
  layouts.sort((a, b) => b.named - a.named || (a.named && a.header - b.header) || b.evenness - a.evenness);
  return at(layouts, 0);
}

/** A table that is parted by commas, semicolons, tabs or bars. `columns` helps to tell which. */
export function delimitedSheet(text: string, source: string, columns: Columns<string>): Sheet {
  const lines = text.replace(CLOSING_FENCE, "").split(/\r\n?|\n/);
  const { separator, header, width } = findLayout(lines, columns);
  const body = lines.slice(header).join("\n");
  // Tab-separated files come with CSV's quoting or with none; in the latter, every line has all its tabs.
  const isUnquoted =
    separator === "\t" &&
    !body.includes('""') &&
    lines.every((line, index) => index < header || !line.trim() || line.split("\t").length === width);
  const unquoted = (cell: string): string => cell.replace(/^"([^"]*)"$/, "$1");
  // A title may hold a stray quote, so the lines above the header are not parsed as a table.
  const rows = lines
    .slice(0, header)
    .map((line, index): SheetRow => ({ place: `line ${index + 1}`, cells: line.split(separator).map(unquoted) }));
  try {
    parse(body, {
      delimiter: separator,
      quote: !isUnquoted,
      relax_quotes: true,
      relax_column_count: true,
      on_record(record: string[], { lines: line }) {
        rows.push({ place: `line ${header + line}`, cells: isUnquoted ? record.map(unquoted) : record });
        return null;
      },
    });
  } catch (cause) {
    throw new InputError(source, `is not a valid table (${(cause as Error).message}); close its quotes`, { cause });
  }
  for (const row of rows) row.cells = row.cells.map((cell) => cell.trim());
  return { separator, rows: rows.filter(({ cells }) => cells.some(Boolean)) };
}
