import { countEach, quantile } from "@claims/core";

export interface PdfLine {
  text: string;
  /** From the bottom of the page. */
  y: number;
  height: number;
}

const EDGE_LINES = 3;

/** Without running heads and page numbers: lines at a page's edge that recur on other pages, whatever their digits. */
export function withoutRunningHeads(pages: PdfLine[][]): PdfLine[][] {
  const pattern = ({ text }: PdfLine): string => text.replace(/\d+/g, "0");
  const edges = pages.map((lines) => {
    const heights = [...new Set(lines.map(({ y }) => Math.round(y)))].sort((a, b) => a - b);
    const outer = [...heights.slice(0, EDGE_LINES), ...heights.slice(-EDGE_LINES)];
    return lines.filter(({ y }) => outer.includes(Math.round(y)));
  });
  const counts = countEach(edges.flatMap((lines) => [...new Set(lines.map(pattern))]));
  const recurs = (line: PdfLine): boolean =>
    /^(?:page )?0(?: of 0)?$/i.test(pattern(line)) || (counts.get(pattern(line)) ?? 0) >= Math.max(2, pages.length / 3);
  return pages.map((lines, page) => lines.filter((line) => !(edges[page]?.includes(line) && recurs(line))));
}

/** Without the numbers down the margin of a court transcript. */
export function withoutLineNumbers(lines: PdfLine[]): PdfLine[] {
  const numbers = lines.map(({ text }) => Number(/^\d{1,2}(?= |$)/.exec(text)?.[0]));
  const inSequence = numbers.map(
    (number, index) => numbers[index - 1] === number - 1 || numbers[index + 1] === number + 1,
  );
  if (inSequence.filter(Boolean).length < Math.max(10, lines.length / 2)) return lines;
  return lines
    .map((line, index) => (inSequence[index] ? { ...line, text: line.text.replace(/^\d+ ?/, "") } : line))
    .filter(({ text }) => text);
}

const SMALL_PRINT = 0.92;

/** Moves small print that interrupts a sentence, such as footnotes at the end of a column, to where that sentence has ended. */
export function withFootnotesDeferred<Line extends PdfLine>(lines: readonly Line[]): Line[] {
  if (lines.length === 0) return [];
  const usual = quantile(
    lines.map(({ height }) => height),
    0.5,
  );
  const ordered: Line[] = [];
  let [deferred, isInSentence]: [Line[], boolean] = [[], false];
  for (const line of lines) {
    const isSmall = line.height < SMALL_PRINT * usual;
    (isSmall && isInSentence ? deferred : ordered).push(line);
    if (isSmall) continue;
    isInSentence = line.height < usual / SMALL_PRINT && !/[.!?:]["”’)]?\s?\d{0,3}$/.test(line.text);
    if (isInSentence) continue;
    for (const footnote of deferred) ordered.push(footnote);
    deferred = [];
  }
  return [...ordered, ...deferred];
}
