import { setImmediate } from "node:timers/promises";
import { InputError, quantile, type TaskOptions } from "@claims/core";
import { getDocumentProxy } from "unpdf";
import { type Extract, ExtractBuilder } from "../extract.ts";
import { type PdfLine, withFootnotesDeferred, withoutLineNumbers, withoutRunningHeads } from "./pdf-lines.ts";

const PARAGRAPH_GAP = 1.4;

async function linesByPage(bytes: Uint8Array, { signal, onProgress }: TaskOptions): Promise<PdfLine[][]> {
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0 });
  const pages: PdfLine[][] = [];
  for (let number = 1; number <= pdf.numPages && !signal?.aborted; number++) {
    const lines: PdfLine[] = [];
    for (const item of (await (await pdf.getPage(number)).getTextContent()).items) {
      // Text that runs up the margin is a printer's mark.
      if (!("str" in item) || !item.str || Math.abs(item.transform[1]) > Math.abs(item.transform[0])) continue;
      const [line, y] = [lines.at(-1), Number(item.transform[5])];
      if (line && Math.abs(line.y - y) < 0.6 * Math.max(line.height, item.height)) line.text += item.str;
      else if (item.str.trim()) lines.push({ text: item.str, y, height: item.height });
    }
    pages.push(lines.map((line) => ({ ...line, text: line.text.replace(/\s+/g, " ").trim() })));
    onProgress?.({ task: "Reading", done: number, total: pdf.numPages, unit: "pages" });
    await setImmediate();
  }
  await pdf.loadingTask.destroy();
  return pages;
}

function joint(previous: PdfLine, line: PdfLine, usualGap: number): string {
  if (/^\p{Ll}/u.test(line.text)) return " ";
  if (previous.y - line.y > PARAGRAPH_GAP * usualGap || Math.abs(previous.height - line.height) > 1) return "\n\n";
  // A speaker's label has to open its line.
  return /^[\p{Lu} .]+:/u.test(line.text) ? "\n\n" : " ";
}

export async function readPdf(bytes: Uint8Array, source: string, task: TaskOptions): Promise<Extract> {
  const pages = await linesByPage(bytes, task).catch((cause) => {
    const problem =
      cause.name === "PasswordException"
        ? "is encrypted; save a copy without its password"
        : "is a damaged PDF; get it again";
    throw new InputError(source, problem, { cause });
  });
  task.signal?.throwIfAborted();
  if (pages.flat().length === 0) throw new InputError(source, "has no text layer; run OCR first");
  const lines = withFootnotesDeferred(
    withoutRunningHeads(pages.map(withoutLineNumbers)).flatMap((own, page) =>
      own.map((line) => ({ ...line, page: page + 1 })),
    ),
  );
  const gaps = lines.map(({ y }, index) => (lines[index - 1]?.y ?? y) - y).filter((gap) => gap > 0);
  const usualGap = gaps.length > 0 ? quantile(gaps, 0.5) : 0;
  const known = new Set(lines.flatMap(({ text }) => text.toLowerCase().match(/\p{L}+-\p{L}+/gu) ?? []));
  const extract = new ExtractBuilder();
  let isBroken = false;
  for (const [index, line] of lines.entries()) {
    const [start, end] = [
      /\p{L}+-$/u.exec(line.text.slice(-40))?.[0],
      /^\p{Ll}+/u.exec(lines[index + 1]?.text ?? "")?.[0],
    ];
    // A hyphen at a line's end stays where the document spells the word with one elsewhere.
    const text = start && end && !known.has(`${start}${end}`.toLowerCase()) ? line.text.slice(0, -1) : line.text;
    extract.add(isBroken ? "" : joint(lines[index - 1] ?? line, line, usualGap), text, { page: line.page });
    isBroken = Boolean(start && end);
  }
  return extract;
}
