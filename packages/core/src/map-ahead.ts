/**
 * The results of `work` in the items' order, with up to `ahead` calls running at once. When a call fails or the reader
 * stops, no more are started, and the outcomes of those that are running are dropped.
 */
export async function* mapAhead<Item, Result>(
  items: readonly Item[],
  ahead: number,
  work: (item: Item) => Promise<Result>,
): AsyncGenerator<Result> {
  const running: Promise<Result>[] = [];
  for (const item of items) {
    const result = work(item);
    result.catch(() => {});
    if (running.push(result) >= ahead) yield* running.splice(0, 1);
  }
  yield* running;
}
