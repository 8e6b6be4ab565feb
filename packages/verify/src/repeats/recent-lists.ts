/** Beyond this, the key that has gone longest without being added to is forgotten. */
const MOST_KEYS = 100_000;
const LONGEST_LIST = 20;

/** The latest few items under each key, in bounded memory. */
export class RecentLists<Item> {
  readonly #lists = new Map<string, Item[]>();
  /** Kept open, since a new iterator would walk past every deleted key again. */
  #oldest: Iterator<string> | undefined;

  get(key: string): readonly Item[] {
    return this.#lists.get(key) ?? [];
  }

  add(key: string, item: Item): void {
    const others = this.get(key).filter((other) => other !== item);
    this.#lists.delete(key);
    this.#lists.set(key, [item, ...others].slice(0, LONGEST_LIST));
    if (this.#lists.size <= MOST_KEYS) return;
    this.#oldest ??= this.#lists.keys();
    this.#lists.delete(this.#oldest.next().value);
  }
}
