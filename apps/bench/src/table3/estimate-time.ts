import { at, sum } from "@claims/core";
import { loadHeadlineArticles } from "@claims/datasets";
import { trainMacin } from "@claims/macin";
import type { Cell, Experiment } from "./cells.ts";

const TRIAL_STEPS = 3;

/** Times a few steps of each kind of cell on this machine, and returns the hours that training them all would take. */
export async function estimateHours({ embedder, preset, signal }: Experiment, cells: readonly Cell[]): Promise<number> {
  let milliseconds = 0;
  for (const alike of Map.groupBy(cells, ({ set, variant }) => `${set} ${variant}`).values()) {
    const { set, variant } = at(alike, 0);
    const marks: number[] = [];
    const onProgress = (): number => marks.push(performance.now());
    (
      await trainMacin(await loadHeadlineArticles(set), {
        embedder,
        preset,
        variant,
        steps: TRIAL_STEPS,
        signal,
        onProgress,
      })
    ).model.dispose();
    const perStep = (at(marks, marks.length - 1) - at(marks, marks.length - TRIAL_STEPS)) / (TRIAL_STEPS - 1);
    milliseconds += perStep * sum(alike.map(({ steps }) => steps));
  }
  return milliseconds / 3_600_000;
}
