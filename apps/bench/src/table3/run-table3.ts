import { join } from "node:path";
import { UsageError } from "@claims/core";
import { writeWholeFile } from "@claims/core/files";
import { progressPrinter } from "@claims/core/terminal";
import { loadWordVectors } from "@claims/embeddings";
import type { PaperPreset } from "@claims/macin";
import type { Results } from "../results.ts";
import { isWithin, printResults, type SharedOptions } from "../run-benchmarks.ts";
import { type Cell, cellsOf, type Experiment, readCell, runCell, SCHEDULES, type Schedule } from "./cells.ts";
import { readCurve, runCurve } from "./curve.ts";
import { estimateHours } from "./estimate-time.ts";
import { loadEvaluation } from "./evaluation.ts";
import { ownRows } from "./own-rows.ts";
import { plotCurve, plotTable } from "./plots.ts";
import { baselineRows, longRows, macinRows } from "./rows.ts";
import { tables } from "./tables.ts";

export interface Table3Options extends SharedOptions {
  quick?: boolean;
  long?: boolean;
  full?: boolean;
  curve?: boolean;
  shard?: { index: number; count: number };
  preset: PaperPreset;
  vectors?: string;
  output: string;
  checkpointEvery: number;
}

const COMMITTED_VECTORS = { name: "spaCy's en_core_web_md 3.8.0", fingerprint: "883ae2c2a0f5ae8d" };

export function parseShard(text: string): { index: number; count: number } {
  const [index = 0, count = 0] = /^(\d+)\/(\d+)$/.exec(text)?.slice(1).map(Number) ?? [];
  if (index < 1 || index > count)
    throw new UsageError(`--shard takes i/n with i from 1 to n, such as 2/9, not "${text}"`);
  return { index, count };
}

export function parseSeconds(text: string): number {
  if (!/^\d+$/.test(text)) throw new UsageError(`--checkpoint-every takes a whole number of seconds, not "${text}"`);
  return Number(text);
}

function describeVectors({ embedder: { source, fingerprint } }: Experiment): string {
  const { name, fingerprint: committed } = COMMITTED_VECTORS;
  if (fingerprint === committed) return `Word vectors: ${name} (${fingerprint}), those of the committed table.`;
  return `Word vectors: ${source} (${fingerprint}). These are not the vectors of the committed table, which are ${name}.`;
}

async function unfinished(experiment: Experiment, cells: Cell[]): Promise<Cell[]> {
  const results = await Promise.all(cells.map((cell) => readCell(experiment, cell)));
  return cells.filter((_, index) => !results[index]);
}

async function report(
  experiment: Experiment,
  schedule: Schedule,
  isWanted: (row: string) => boolean,
): Promise<Results> {
  const { folder, evaluation, preset } = experiment;
  const curve = await readCurve(experiment);
  const rows = [
    ...(await baselineRows(experiment, schedule)),
    ...(await macinRows(experiment, schedule)),
    ...(schedule === SCHEDULES.short ? await longRows(experiment) : []),
    ...(await ownRows(experiment, isWanted)),
  ];
  const { figures, markdown: body } = tables(rows, evaluation);
  const method =
    "“5×” is the mean of five folds or seeds. Intervals are 95% bootstraps over the evaluation articles; the last column is paired.";
  const markdown = `# Table 3 of Pathak et al., \`${preset}\` preset\n\n${describeVectors(experiment)}\n${method}\n\n${body}`;
  await writeWholeFile(join(folder, "table3.md"), markdown);
  await writeWholeFile(
    join(folder, "table3.json"),
    `[\n${figures.map((figure) => JSON.stringify(figure)).join(",\n")}\n]\n`,
  );
  await writeWholeFile(join(folder, "table3.svg"), plotTable(rows, evaluation));
  if (curve.length > 0) await writeWholeFile(join(folder, "curve.svg"), plotCurve(curve, evaluation));
  return { figures, markdown };
}

export async function runTable3(options: Table3Options): Promise<void> {
  const { only, shard, preset, output: folder } = options;
  const schedule = SCHEDULES[options.quick ? "quick" : options.long ? "long" : options.full ? "full" : "short"];
  const isWanted = (row: string): boolean =>
    !only || isWithin(`table3.${row}`, only) || isWithin(only, `table3.${row}`);
  if (only && !isWithin(only, "table3"))
    throw new UsageError(`nothing is named "${only}"; try table3.dnf-300 or table3.cdc.hv`);
  const onProgress = progressPrinter();
  const embedder = await loadWordVectors(options.vectors, { onProgress });
  const experiment: Experiment = {
    folder,
    preset,
    embedder,
    evaluation: await loadEvaluation(embedder, { onProgress }),
    checkpointSeconds: options.checkpointEvery,
    onProgress,
  };
  console.error(describeVectors(experiment));

  const own = cellsOf(schedule).filter(
    (cell, index) => isWanted(`${cell.set}.${cell.variant}`) && (!shard || index % shard.count === shard.index - 1),
  );
  const cells = options.curve ? [] : await unfinished(experiment, own);
  if (options.full && cells.length > 0) {
    console.error(`Timing a few steps of each kind, to estimate ${cells.length} cells…`);
    console.error(`They will take about ${(await estimateHours(experiment, cells)).toFixed(1)} hours on this machine.`);
  }
  for (const cell of cells) await runCell(experiment, cell);
  if (options.curve) await runCurve(experiment);
  if (shard)
    console.error(
      `Shard ${shard.index} of ${shard.count} is done. When all are, run this again without --shard for the table.`,
    );
  else printResults(await report(experiment, schedule, isWanted), options);
}
