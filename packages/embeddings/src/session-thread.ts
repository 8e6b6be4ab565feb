import { Worker } from "node:worker_threads";
import type { Tokens } from "./encoder/feeds.ts";
import type { SessionSettings } from "./encoder/onnx-session.ts";

export interface ThreadData {
  settings: SessionSettings;
  /** One cell, with the flags below. */
  state: Int32Array;
}

export const IDLE = 0;
export const BUSY = 1;
const STOPPED = 2;

const running = new Set<SessionThread>();

function stopAll(): void {
  for (const thread of running) thread.dispose();
}

/** A second session of a model, in a worker thread. It keeps the process alive only while it has work. */
export class SessionThread {
  readonly #state = new Int32Array(new SharedArrayBuffer(4));
  readonly #worker: Worker;
  readonly #answers: ((outputs?: Float32Array[]) => void)[] = [];
  #isReady = false;

  constructor(settings: SessionSettings, onReady: () => void) {
    const workerData: ThreadData = { settings, state: this.#state };
    this.#worker = new Worker(new URL("../dist/session-worker.mjs", import.meta.url), { workerData, execArgv: [] });
    this.#worker.on("error", () => {
      // One that ran out of memory has left itself marked as busy.
      Atomics.store(this.#state, 0, IDLE);
      this.dispose();
    });
    this.#worker.once("message", () => {
      this.#isReady = running.has(this);
      this.#worker.on("message", (outputs) => this.#answer(outputs)).unref();
      onReady();
    });
    this.#worker.unref();
    if (running.size === 0) process.on("exit", stopAll);
    running.add(this);
  }

  /** How many batches it has yet to answer. Infinite while it can take none. */
  get load(): number {
    return this.#isReady ? this.#answers.length : Number.POSITIVE_INFINITY;
  }

  #answer(outputs?: Float32Array[]): void {
    this.#answers.shift()?.(outputs);
    if (this.#answers.length === 0) this.#worker.unref();
  }

  /** Undefined if the thread ended first. */
  run(batch: readonly Tokens[]): Promise<Float32Array[] | undefined> {
    this.#worker.ref();
    this.#worker.postMessage(batch.map(({ ids, types }) => ({ ids, types })));
    return new Promise((resolve) => this.#answers.push(resolve));
  }

  dispose(): void {
    this.#isReady = false;
    // Ending a thread while it is inside ONNX Runtime aborts the whole process.
    Atomics.or(this.#state, 0, STOPPED);
    Atomics.wait(this.#state, 0, STOPPED | BUSY);
    void this.#worker.terminate();
    while (this.#answers.length > 0) this.#answer();
    running.delete(this);
    if (running.size === 0) process.off("exit", stopAll);
  }
}
