/** The item at an index that must exist. */
export function at<T>(items: ArrayLike<T>, index: number): T {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} among ${items.length}`);
  return item;
}

export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** 0 for no values. */
export function mean(values: readonly number[]): number {
  return values.length === 0 ? 0 : sum(values) / values.length;
}

/** Interpolates between neighbours; `share` 0.5 is the median. */
export function quantile(values: readonly number[], share: number): number {
  const sorted = Float64Array.from(values).sort();
  const position = share * (sorted.length - 1);
  const below = at(sorted, Math.floor(position));
  return below + (position % 1) * (at(sorted, Math.ceil(position)) - below);
}

export function countEach<T>(items: Iterable<T>): Map<T, number> {
  const counts = new Map<T, number>();
  for (const item of items) counts.set(item, (counts.get(item) ?? 0) + 1);
  return counts;
}

/** The indexes of the scores, highest first. Ties keep their order. */
export function bestFirst(scores: readonly number[]): number[] {
  return range(scores.length).sort((a, b) => at(scores, b) - at(scores, a));
}
