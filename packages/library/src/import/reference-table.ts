import { type Block, type Document, type ReferenceTable, type TableBlock, tableGrid } from "@claims/core";

const CAPTION = /^(?:table|figure)\b/i;
const NOTE = /^(?:notes?\b|sources?\b|[*†‡]|\[\w+\]|\(\w\)|(?:all )?figures\b)/i;
const MOST_MARKED_ROWS = 200;
const LONGEST_CAPTION = 300;
const MOST_LABEL_CHARACTERS = 20_000;

/** Whether a block is the rest of a table that a page break has cut. */
function continues(blocks: readonly Block[], place: number): boolean {
  const above = blocks[place - 1];
  const block = blocks[place];
  return (
    above?.kind === "table" &&
    block?.kind === "table" &&
    !block.caption &&
    above.page !== null &&
    block.page === above.page + 1
  );
}

/** A row whose cells do not line up with the header keeps only its label, so that the table is seen to have a gap. */
function continuedRows(header: readonly string[], { rows }: TableBlock): string[][] {
  const texts = rows.map((cells) => cells.map(({ text }) => text));
  const isRepeated = texts[0]?.join() === header.filter(Boolean).join();
  // Under another header, it is another table.
  const isOther = !isRepeated && texts[0]?.slice(1).some((text) => /\p{L}{3}|^(?:19|20)\d\d/u.test(text));
  return texts
    .slice(isRepeated ? 1 : 0)
    .map((cells) =>
      cells.length === header.length && !isOther
        ? cells
        : header.map((_, column) => (column === 0 ? (cells[0] ?? "") : "")),
    );
}

/** The table at a place among a document's blocks, with the caption above it and the notes below it. */
export function referenceTable({ blocks, text }: Document, place: number): ReferenceTable | undefined {
  const block = blocks[place];
  if (block?.kind !== "table" || continues(blocks, place)) return undefined;
  let rows = tableGrid(block);
  let end = place + 1;
  for (; continues(blocks, end); end++) rows = [...rows, ...continuedRows(rows[0] ?? [], blocks[end] as TableBlock)];
  if (!rows.some((cells) => cells.some((cell) => /\d/.test(cell)))) return undefined;
  const textOf = (other: Block | undefined): string =>
    other && other.kind !== "table" ? text.slice(other.start, other.end).replace(/\s+/g, " ") : "";
  const above = textOf(blocks[place - 1]);
  const isCaption =
    above.length <= LONGEST_CAPTION &&
    (CAPTION.test(above) || blocks[place - 1]?.kind === "heading" || !above.endsWith("."));
  const notes: string[] = [];
  // A footnote's asterisk may have been read as a bullet.
  const isMarked = rows.slice(0, MOST_MARKED_ROWS).some((cells) => cells.some((cell) => cell.endsWith("*")));
  for (
    let next = end;
    blocks[next]?.kind === "note" || NOTE.test(textOf(blocks[next])) || (isMarked && next === end);
    next++
  )
    notes.push(textOf(blocks[next]));
  return { caption: block.caption || (isCaption ? above : ""), headerRows: block.headerRows, rows, notes };
}

/** The words of a table's heads and labels, by which it is found. */
export function labelsOf({ rows }: ReferenceTable): string {
  return [...new Set(rows.flat().filter((cell) => /\p{L}{2}/u.test(cell)))].join(" ").slice(0, MOST_LABEL_CHARACTERS);
}
