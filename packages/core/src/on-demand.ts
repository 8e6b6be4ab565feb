import type { TaskOptions } from "./task.ts";

/** Loads something costly when it is first asked for. A load that failed or was cancelled is tried again by the next caller. */
export class OnDemand<Loaded extends { dispose?(): void }> {
  readonly #load: (options: TaskOptions) => Promise<Loaded>;
  #loading: Promise<Loaded> | undefined;

  constructor(load: (options: TaskOptions) => Promise<Loaded>) {
    this.#load = load;
  }

  get({ signal, onProgress }: TaskOptions = {}): Promise<Loaded> {
    this.#loading ??= this.#load({ signal, onProgress }).catch((error) => {
      this.#loading = undefined;
      throw error;
    });
    return this.#loading;
  }

  dispose(): void {
    this.#loading?.then(
      (loaded) => loaded.dispose?.(),
      () => {},
    );
    this.#loading = undefined;
  }
}
