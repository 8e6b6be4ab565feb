import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { benchmarkLibrary } from "../../match.ts";
import { type Benchmark, type Figure, markdownTable, section } from "../../results.ts";
import { isWithin } from "../../run-benchmarks.ts";
import { FEATURES, type Interface } from "./features.ts";
import type { Said } from "./file-formats.ts";
import { loadDocuments, type Size, writeFiles } from "./inputs.ts";
import { TIMERS } from "./interfaces.ts";

export interface MatrixOptions {
  only?: string;
  sizes: Size[];
  interfaces: Interface[];
}

const NOTE = `Each cell is the time and the peak memory of one run in a new process. The columns give the count of sentences, and of the
claims among them, which are all that \`verify\` and \`library.match\` get. Readers and outputs use the \`fast\` detector. Over HTTP the time leaves out
the server's start-up, but not what it loads on first use, and the memory includes its second process; documents are posted in turn, and
claims from 32 clients.`;

function counted(documents: Said[][]): string {
  const all = documents.flat();
  return [all, all.filter(({ isClaim }) => isClaim)].map(({ length }) => length.toLocaleString("en")).join("; ");
}

/** Every feature, through every interface that has it, on every size of input. */
export const matrix: Benchmark<MatrixOptions> = {
  name: "matrix",
  async run(options) {
    const { only = this.name, sizes, interfaces, onProgress } = options;
    const features = FEATURES.filter(
      ({ name }) => isWithin(`matrix.${name}`, only) || isWithin(only, `matrix.${name}`),
    );
    const documents = await loadDocuments(options);
    const politiFact = features.some(({ hasLibrary }) => hasLibrary)
      ? await benchmarkLibrary("politifact", options)
      : undefined;
    politiFact?.dispose();
    const [figures, rows]: [Figure[], string[][]] = [[], []];
    for (const [done, feature] of features.entries()) {
      for (const way of feature.interfaces.filter((each) => interfaces.includes(each))) {
        const row = [feature.name, way, ""];
        for (const size of sizes) {
          onProgress?.({
            task: "Timing",
            done,
            total: features.length,
            unit: "features",
            detail: `${feature.name}, ${way}, ${size}`,
          });
          const folder = await mkdtemp(join(tmpdir(), "claims-trial-"));
          const library = (feature.hasLibrary && politiFact?.path) || join(folder, "made.sqlite");
          const trial = { ...feature, library, files: await writeFiles(folder, documents[size], feature.ending) };
          const { seconds, ...rest } = await TIMERS[way](trial).finally(() => rm(folder, { recursive: true }));
          figures.push({
            name: `matrix.${feature.name}.${way}.${size}`,
            value: seconds,
            unit: "s",
            sentences: documents[size].flat().length,
            ...rest,
          });
          row[2] ||= rest.startupSeconds ? `${rest.startupSeconds.toFixed(2)} s` : "";
          row.push(`${seconds.toFixed(seconds < 10 ? 2 : 0)} s, ${rest.peakMb} MB`);
        }
        rows.push(row);
      }
    }
    const header = ["feature", "through", "start-up", ...sizes.map((size) => `${size} (${counted(documents[size])})`)];
    return { figures, markdown: section("Every feature through every interface", NOTE, markdownTable(header, rows)) };
  },
};
