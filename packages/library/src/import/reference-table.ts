import { type Block, type Document, type ReferenceTable, tableGrid } from "@claims/core";

const CAPTION = /^(?:table|figure)\b/i;
const NOTE = /^(?:notes?\b|sources?\b|[*†‡]|\[\w+\]|\(\w\)|(?:all )?figures\b)/i;
const LONGEST_CAPTION = 300;
const MOST_LABEL_CHARACTERS = 20_000;

/** The table at a place among a document's blocks, with the caption above it and the notes below it. */
export function referenceTable({ blocks, text }: Document, place: number): ReferenceTable | undefined {
  const block = blocks[place];
  if (block?.kind !== "table") return undefined;
  const rows = tableGrid(block);
  if (!rows.some((cells) => cells.some((cell) => /\d/.test(cell)))) return undefined;
  const textOf = (other: Block | undefined): string =>
    other && other.kind !== "table" ? text.slice(other.start, other.end).replace(/\s+/g, " ") : "";
  const above = textOf(blocks[place - 1]);
  const isCaption =
    above.length <= LONGEST_CAPTION &&
    (CAPTION.test(above) || blocks[place - 1]?.kind === "heading" || !above.endsWith("."));
  const notes: string[] = [];
  for (let next = place + 1; blocks[next]?.kind === "note" || NOTE.test(textOf(blocks[next])); next++)
    notes.push(textOf(blocks[next]));
  return { caption: block.caption || (isCaption ? above : ""), headerRows: block.headerRows, rows, notes };
}

/** The words of a table's heads and labels, by which it is found. */
export function labelsOf({ rows }: ReferenceTable): string {
  return [...new Set(rows.flat().filter((cell) => /\p{L}{2}/u.test(cell)))].join(" ").slice(0, MOST_LABEL_CHARACTERS);
}
