import { InputError, MAX_INPUT_BYTES } from "@claims/core";
import type { OfficeParts } from "../formats/office-parts.ts";
import { type Attributes, walkXml } from "../formats/walk-xml.ts";
import { cellFormats } from "./cell-formats.ts";
import type { Sheet, SheetRow } from "./sheet.ts";

interface Workbook {
  source: string;
  /** A cell's text, from its attributes and stored value. */
  show(cell: Attributes, value: string): string;
  /** Counts against the limit what a small file can make large: shared text, and cells far to the right. */
  spend(size: number): void;
}

/** An empty place in a row costs about as much memory as this many characters. */
const PLACE_SIZE = 4;

/** Excel writes a control character as _x000D_. */
function unescaped(text: string): string {
  return text.replace(/_x([\da-f]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16)));
}

function sharedStrings(xml: string, source: string): string[] {
  const strings: string[] = [];
  walkXml(xml, source, {
    // rPh holds a pronunciation.
    open: (name) => (name === "si" ? strings.push("") : name !== "rPh"),
    text(text, parent) {
      if (parent === "t") strings[strings.length - 1] += text;
    },
  });
  return strings;
}

/** "B7" is column 1 of row 7. */
function position(reference: string): { column: number; row: number } {
  const [, letters = "A", digits] = /^([A-Z]{1,3})(\d+)/.exec(reference) ?? [];
  const column = [...letters].reduce((number, letter) => 26 * number + Number.parseInt(letter, 36) - 9, 0) - 1;
  return { column, row: Number(digits) };
}

function worksheetRows(xml: string, placeName: string, { source, show, spend }: Workbook): SheetRow[] {
  const rows = new Map<number, SheetRow>();
  let row = 0;
  let column = -1;
  let cell: Attributes = {};
  let value = "";
  walkXml(xml, source, {
    open(name, attributes) {
      if (name === "row") {
        row = Number(attributes.r ?? row + 1);
        column = -1;
      } else if (name === "c") {
        column = attributes.r ? position(attributes.r).column : column + 1;
        cell = attributes;
        value = "";
      } else if (name === "mergeCell") {
        const [first = position(""), last = first] = attributes.ref?.split(":").map(position) ?? [];
        const merged = rows.get(first.row);
        const extent = { rowSpan: last.row - first.row + 1, columnSpan: last.column - first.column + 1 };
        if (merged) merged.merges = (merged.merges ?? new Map()).set(first.column, extent);
      }
      return name !== "rPh";
    },
    text(text, parent) {
      if (parent === "v" || parent === "t") value += text;
    },
    close(name) {
      const text = name === "c" && value && show(cell, value).trim();
      if (!text) return;
      const { cells } = rows.getOrInsertComputed(row, () => ({ place: `${placeName}row ${row}`, cells: [] }));
      spend(text.length + PLACE_SIZE * Math.max(0, column - cells.length));
      while (cells.length < column) cells.push("");
      cells[column] = text;
    },
  });
  return [...rows.values()];
}

/** The visible sheets of an XLSX file that hold anything, with each cell as Excel shows it. */
export function workbookSheets(parts: OfficeParts, source: string, limit: number = MAX_INPUT_BYTES): Sheet[] {
  const part = (name: string): string => parts.get(`xl/${name}`) ?? "";
  if (!part("workbook.xml"))
    throw new InputError(source, "is an archive but no Excel workbook; save it as XLSX or CSV");
  const targets = new Map<string | undefined, string>();
  const visible: Attributes[] = [];
  let countsFrom1904 = false;
  walkXml(part("_rels/workbook.xml.rels"), source, {
    open: (_, { Id, Target = "" }) => targets.set(Id, Target.replace(/^\/xl\//, "")),
  });
  walkXml(part("workbook.xml"), source, {
    open(name, attributes) {
      if (name === "workbookPr") countsFrom1904 ||= /^(?:1|true)$/.test(attributes.date1904 ?? "");
      if (name === "sheet" && (attributes.state ?? "visible") === "visible") visible.push(attributes);
    },
  });
  const strings = sharedStrings(part("sharedStrings.xml"), source);
  const formatted = cellFormats(part("styles.xml"), source, countsFrom1904);
  let left = limit;
  const workbook: Workbook = {
    source,
    show({ t: type = "n", s: style = "0" }, value) {
      if (type === "b") return value === "1" ? "TRUE" : "FALSE";
      if (type === "n" && Number.isFinite(Number(value))) return formatted(Number(value), Number(style));
      return unescaped(type === "s" ? (strings[Number(value)] ?? "") : value);
    },
    spend(size) {
      left -= size;
      if (left < 0) throw new InputError(source, `unpacks to over the limit of ${limit / 1e6} MB; split it into parts`);
    },
  };
  const names = new Map(visible.map(({ id, name }) => [targets.get(id) ?? "", name]));
  return [...names]
    .map(([target, name]) => ({
      rows: worksheetRows(part(target), names.size > 1 ? `sheet "${name}", ` : "", workbook),
    }))
    .filter(({ rows }) => rows.length > 0);
}
