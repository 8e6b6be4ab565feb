import { range, seededRandom, shuffled, UsageError } from "@claims/core";

export interface Fold<Item> {
  training: Item[];
  heldOut: Item[];
}

export interface FoldOptions<Item> {
  seed?: number;
  /** Spread the items that share this value evenly over the folds. */
  stratifyBy?: (item: Item) => unknown;
}

/** Splits items for cross-validation. Each is held out exactly once, and both parts keep the items' order. */
export function folds<Item>(items: readonly Item[], count: number, options: FoldOptions<Item> = {}): Fold<Item>[] {
  const { seed = 0, stratifyBy = () => null } = options;
  if (count < 2 || count > items.length)
    throw new UsageError(`${items.length} items cannot make ${count} folds; give more items`);
  const strata = Map.groupBy(shuffled([...items.entries()], seededRandom(seed)), ([, item]) => stratifyBy(item));
  const foldOf = new Map([...strata.values()].flat().map(([index], position) => [index, position % count]));
  return range(count).map((fold) => ({
    training: items.filter((_, index) => foldOf.get(index) !== fold),
    heldOut: items.filter((_, index) => foldOf.get(index) === fold),
  }));
}
