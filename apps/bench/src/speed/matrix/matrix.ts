import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { benchmarkLibrary } from "../../match.ts";
import { type Benchmark, type Figure, markdownTable, section } from "../../results.ts";
import { isWithin } from "../../run-benchmarks.ts";
import { FEATURES, type Interface } from "./features.ts";
import { loadDocuments, type Size, writeFiles } from "./inputs.ts";
import { TIMERS } from "./interfaces.ts";

export interface MatrixOptions {
  only?: string;
  sizes: Size[];
  interfaces: Interface[];
}

const NOTE =
  "Seconds, and peak memory. Over HTTP the seconds leave out the server's start-up, but not what it loads on first use.";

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
          row[2] ||= rest.startupSeconds?.toFixed(2) ?? "";
          row.push(`${seconds.toFixed(2)}, ${rest.peakMb} MB`);
        }
        rows.push(row);
      }
    }
    const header = [
      "feature",
      "through",
      "start-up",
      ...sizes.map((size) => `${size} (${documents[size].flat().length.toLocaleString("en")})`),
    ];
    return { figures, markdown: section("Every feature through every interface", NOTE, markdownTable(header, rows)) };
  },
};
