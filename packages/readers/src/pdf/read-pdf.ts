import { setImmediate } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { InputError, type TaskOptions } from "@claims/core";
import { getDocumentProxy } from "unpdf";
import { CHARACTER_MAPS } from "../character-maps.ts";
import type { Extract } from "../extract.ts";
import { layOut } from "../layout/lay-out.ts";
import { withoutLineNumbers, withoutRunningHeads } from "./page-furniture.ts";
import { type PdfLine, pageLines } from "./page-lines.ts";
import { pdfPieces } from "./pdf-pieces.ts";
import { withTables } from "./pdf-tables.ts";

async function linesByPage(bytes: Uint8Array, { signal, onProgress }: TaskOptions): Promise<PdfLine[][]> {
  // pdf.js wants a slash at the end, also on Windows.
  const cMapUrl = `${fileURLToPath(CHARACTER_MAPS)}/`;
  const pdf = await getDocumentProxy(new Uint8Array(bytes), { verbosity: 0, cMapUrl, cMapPacked: true });
  const pages: PdfLine[][] = [];
  try {
    for (let number = 1; number <= pdf.numPages && !signal?.aborted; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      pages.push(
        pageLines(
          items.flatMap((item) => ("str" in item && item.str ? item : [])),
          number,
        ),
      );
      onProgress?.({ task: "Reading", done: number, total: pdf.numPages, unit: "pages" });
      await setImmediate();
    }
  } finally {
    await pdf.loadingTask.destroy();
  }
  return pages;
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
  const body = withoutRunningHeads(pages.map(withoutLineNumbers));
  return layOut(pdfPieces(body.flatMap(withTables)), { hasPages: true });
}
