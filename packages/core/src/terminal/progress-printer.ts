import { printable } from "../printable.ts";
import type { Progress } from "../task.ts";

const QUIET_MS = 1000;

function amount(value: number, unit: string): string {
  return unit === "bytes" ? (value / 1e6).toFixed(1) : value.toLocaleString("en");
}

/** Shows progress on standard error: in place on a terminal, and as an occasional line in a log. */
export function progressPrinter(): (progress: Progress) => void {
  const { stderr } = process;
  const interval = stderr.isTTY ? 100 : 10_000;
  let current = { task: "", done: 0, shownAt: 0, isShown: false };
  return ({ task, done, total, unit, detail }) => {
    // A task is first shown after a second, so that quick ones pass in silence.
    if (task !== current.task || done < current.done)
      current = { task, done, shownAt: Date.now() + QUIET_MS - interval, isShown: false };
    current.done = done;
    const finished = done === total;
    if (Date.now() - current.shownAt < interval && !(finished && current.isShown)) return;
    current = { task: finished ? "" : task, done, shownAt: Date.now(), isShown: true };
    const count = amount(done, unit) + (total === undefined ? "" : ` of ${amount(total, unit)}`);
    const line = printable(`${task}: ${count} ${unit === "bytes" ? "MB" : unit}${detail ? `, ${detail}` : ""}`);
    stderr.write(stderr.isTTY ? `\r${line.slice(0, stderr.columns - 1)}\x1b[K${finished ? "\n" : ""}` : `${line}\n`);
  };
}
