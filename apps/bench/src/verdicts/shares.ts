import { formatEstimate, proportion } from "@claims/eval";
import type { Figure } from "../results.ts";

/** The share of outcomes that are true, as a figure and as a table's cell. */
export function share(name: string, outcomes: readonly boolean[]): { figure: Figure; cell: string } {
  const estimate = proportion(outcomes.filter(Boolean).length, outcomes.length);
  return {
    figure: { name, ...estimate, n: outcomes.length },
    cell: outcomes.length > 0 ? formatEstimate(estimate) : "none",
  };
}
