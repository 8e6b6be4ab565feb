import type { Progress, TaskOptions } from "./task.ts";

const LONGEST_STRETCH_MS = 100;

/** `items.map(work)` for long work: it reports progress, and pauses now and then so that it can be cancelled. */
export async function mapAsTask<Item, Result>(
  items: readonly Item[],
  work: (item: Item) => Result,
  { task, unit, signal, onProgress }: TaskOptions & Pick<Progress, "task" | "unit">,
): Promise<Result[]> {
  const results: Result[] = [];
  signal?.throwIfAborted();
  while (results.length < items.length) {
    const pauseAt = Date.now() + LONGEST_STRETCH_MS;
    do results.push(work(items[results.length] as Item));
    while (results.length < items.length && (results.length % 16 > 0 || Date.now() < pauseAt));
    onProgress?.({ task, done: results.length, total: items.length, unit });
    if (results.length < items.length) await new Promise((resume) => setTimeout(resume));
    signal?.throwIfAborted();
  }
  return results;
}
