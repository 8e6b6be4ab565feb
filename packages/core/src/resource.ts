/** Holds native memory, a thread or an open file. Declare it with `using`, or call `dispose()` when done. */
export interface Resource extends Disposable {
  dispose(): void;
}

/** Lets `using` and `dispose()` free an object. Both do nothing if it has no `dispose` of its own. */
export function asResource<Held extends object>(held: Held & { dispose?(): void }): Held & Resource {
  const dispose = held.dispose?.bind(held) ?? ((): void => {});
  return Object.assign(held, { dispose, [Symbol.dispose]: dispose });
}
