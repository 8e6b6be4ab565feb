import { seededRandom, shuffled } from "@claims/core";

export interface SubsetOption {
  /** Run on a small, seeded part of the data. */
  subset?: boolean;
}

/** All the items, or for a subset always the same `size` of them. */
export function part<Item>(items: Item[], size: number, { subset }: SubsetOption): Item[] {
  return subset ? shuffled(items, seededRandom(0)).slice(0, size) : items;
}
