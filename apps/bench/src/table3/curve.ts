import { PAPER_STEPS } from "@claims/macin";
import { type Cell, type CellResult, cellName, type Experiment, resultPath, trainCell, writeCell } from "./cells.ts";
import { readResult, writeResult } from "./result-file.ts";

export type CurvePoint = CellResult & { step: number };

const CELL: Cell = { set: "dnf-300", variant: "hv", fold: 0, steps: PAPER_STEPS };
const SCORED_EVERY = 250;

function curvePath(experiment: Experiment): string {
  return resultPath(experiment, `curve-${cellName(CELL)}`);
}

export async function readCurve(experiment: Experiment): Promise<CurvePoint[]> {
  return (await readResult<{ points: CurvePoint[] }>(curvePath(experiment)))?.points ?? [];
}

/** Trains one cell for all of the paper's steps, scoring it on the way. */
export async function runCurve(experiment: Experiment): Promise<void> {
  let points = await readCurve(experiment);
  if (points.at(-1)?.step === CELL.steps) return;
  await trainCell(experiment, CELL, SCORED_EVERY, async (step, result) => {
    if (step === CELL.steps) await writeCell(experiment, CELL, result);
    points = [...points.filter((point) => point.step < step), { step, ...result }];
    await writeResult(curvePath(experiment), { points });
  });
}
