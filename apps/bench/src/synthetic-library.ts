import { at } from "@claims/core";
import { progressPrinter } from "@claims/core/terminal";
import { type IncomingRecord, Library } from "@claims/library";
import { snopesRecords } from "./match.ts";

/** Neighbouring records share a claim, and so one vector, which keeps a million quick to make. */
const COPIES = 100;

/** Fills a library with copies of Snopes's records. It is for timing alone. */
export async function makeSyntheticLibrary(path: string, size: number): Promise<void> {
  const options = { onProgress: progressPrinter() };
  const real = await snopesRecords(options);
  function* records(): Generator<IncomingRecord> {
    for (let index = 0; index < size; index++) {
      const { entry } = at(real, Math.floor(index / COPIES) % real.length);
      yield { id: `synthetic-${index}`, entry, body: at(real, index % real.length).body };
    }
  }
  using library = new Library(path, { create: true });
  await library.addRecords("synthetic", records(), options);
}
