import { printable } from "../printable.ts";
import type { Progress } from "../task.ts";

function amount(value: number, unit: string): string {
  return unit === "bytes" ? (value / 1e6).toFixed(1) : value.toLocaleString("en");
}

/** Shows progress on standard error: in place on a terminal, and as an occasional line in a log. */
export function progressPrinter(): (progress: Progress) => void {
  const { stderr } = process;
  const interval = stderr.isTTY ? 100 : 10_000;
  let shownTask = "";
  let shownAt = 0;
  return ({ task, done, total, unit, detail }) => {
    const finished = done === total;
    if (task === shownTask && !finished && Date.now() - shownAt < interval) return;
    [shownTask, shownAt] = [task, Date.now()];
    const count = amount(done, unit) + (total === undefined ? "" : ` of ${amount(total, unit)}`);
    const line = printable(`${task}: ${count} ${unit === "bytes" ? "MB" : unit}${detail ? `, ${detail}` : ""}`);
    stderr.write(stderr.isTTY ? `\r${line.slice(0, stderr.columns - 1)}\x1b[K${finished ? "\n" : ""}` : `${line}\n`);
  };
}
