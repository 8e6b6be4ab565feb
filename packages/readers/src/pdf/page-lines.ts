import { at, bestFirst, sum } from "@claims/core";
import { raised } from "../layout/raised-text.ts";

/** A stretch of a line with no wide gap in it. */
export interface PdfCell {
  text: string;
  left: number;
  right: number;
}

export interface PdfLine {
  text: string;
  cells: PdfCell[];
  /** Of its baseline, from the top of the page as one holds it to read. */
  y: number;
  /** Of its type. */
  height: number;
  page: number;
}

/** As pdf.js gives it. */
export interface TextItem {
  str: string;
  transform: number[];
  width: number;
  height: number;
}

interface Run extends PdfCell {
  y: number;
  height: number;
}

const LONGEST_MARGIN_MARK = 150;
/** In heights of the type. */
const CELL_GAP = 1.1;
const WORD_GAP = 0.2;
const RISE = 0.2;
const SAME_LINE = 0.6;

/** Which way the text runs, in quarter turns. Undefined for a slanting watermark. */
function quarterTurns({ transform: [a = 0, b = 0] }: TextItem): number | undefined {
  const turns = Math.atan2(b, a) / (Math.PI / 2);
  return Math.abs(turns - Math.round(turns)) < 0.15 ? (Math.round(turns) + 4) % 4 : undefined;
}

/** The items, turned upright. A little text that runs another way is a printer's mark, and is left out. */
function uprightRuns(items: TextItem[]): Run[][] {
  const byTurns = Map.groupBy(items, quarterTurns);
  const sizes = [0, 1, 2, 3].map((turns) => sum((byTurns.get(turns) ?? []).map(({ str }) => str.length)));
  const kept = bestFirst(sizes).filter((turns, rank) => rank === 0 || at(sizes, turns) > LONGEST_MARGIN_MARK);
  return kept.map((turns) =>
    (byTurns.get(turns) ?? []).map(({ str: text, transform: [, , , , x = 0, y = 0], width, height }) => {
      const cos = Math.round(Math.cos((turns * Math.PI) / 2));
      const sin = Math.round(Math.sin((turns * Math.PI) / 2));
      const left = x * cos + y * sin;
      return { text, left, right: left + width, y: x * sin - y * cos, height };
    }),
  );
}

function lineOf(runs: Run[], page: number): PdfLine {
  // Small capitals and marks are smaller than a line's own type, and a drop capital is larger.
  const words = runs.filter(({ text }) => text.trim().length > 1);
  const { y, height } = (words.length > 0 ? words : runs).reduce((tallest, run) =>
    run.height > tallest.height ? run : tallest,
  );
  const cells: PdfCell[] = [];
  for (const run of runs) {
    const cell = cells.at(-1);
    if (!run.text.trim()) {
      if (cell) cell.text += " ";
      continue;
    }
    const isRaised = y - run.y > RISE * height && run.height < 0.9 * height;
    const text = isRaised ? raised(run.text) : run.text;
    const gap = run.left - (cell?.right ?? 0);
    if (!cell || gap > CELL_GAP * height) cells.push({ text, left: run.left, right: run.right });
    else {
      cell.text += gap > WORD_GAP * height ? ` ${text}` : text;
      cell.right = run.right;
    }
  }
  for (const cell of cells)
    cell.text = cell.text
      .replace(/\s+/g, " ")
      .replace(/(?<=\S) (?=\ufdd0)/g, "")
      .trim();
  return { text: cells.map(({ text }) => text).join(" "), cells, y, height, page };
}

/** A page's lines, in the order in which the file gives them. */
export function pageLines(items: TextItem[], page: number): PdfLine[] {
  return uprightRuns(items).flatMap((runs) => {
    const lines: Run[][] = [];
    let tallest: Run | undefined;
    for (const run of runs) {
      const isBlank = !run.text.trim();
      if (isBlank || (tallest && Math.abs(tallest.y - run.y) < SAME_LINE * Math.max(tallest.height, run.height))) {
        lines.at(-1)?.push(run);
        if (!isBlank && tallest && (run.height > tallest.height || tallest.text.length === 1)) tallest = run;
      } else {
        lines.push([run]);
        tallest = run;
      }
    }
    return lines.map((line) => lineOf(line, page));
  });
}
