import { availableParallelism } from "node:os";
import { at, sum } from "@claims/core";
import { SessionThread } from "../session-thread.ts";
import { batchesOf } from "./batches.ts";
import type { Tokens } from "./feeds.ts";
import { type OnnxSession, openSession, type SessionSettings } from "./onnx-session.ts";

interface Waiting extends Tokens {
  resolve(output: Float32Array): void;
  reject(error: unknown): void;
}

const MOST_THREADS = 8;
const MOST_SORTED = 512;
/** A second session costs memory, so a short job does without. */
const SHORT_JOB_MS = 150;
/** The tokens that must be waiting before a busy thread is handed more, and before this one helps it. */
const BACKLOG = { toHandOver: 64, toHelp: 256 };

/**
 * Runs a model on all that its callers have asked for, in shared batches. Two sessions with half of the cores each get
 * more done than one with all: the work between the matrix products hardly spreads over cores, and JavaScript's not at all.
 */
export class BatchQueue {
  readonly #settings: SessionSettings;
  readonly #session: OnnxSession;
  #thread: SessionThread | undefined;
  readonly #waiting: Waiting[] = [];
  #msUntilThread: number;
  #isTurnDue = false;

  private constructor(settings: SessionSettings, session: OnnxSession, msUntilThread: number) {
    this.#settings = settings;
    this.#session = session;
    this.#msUntilThread = msUntilThread;
  }

  static async open(model: Omit<SessionSettings, "threads">): Promise<BatchQueue> {
    const cores = Number(process.env.OMP_NUM_THREADS) || Math.min(availableParallelism(), MOST_THREADS);
    const settings = { ...model, threads: Math.max(1, Math.floor(cores / 2)) };
    return new BatchQueue(settings, await openSession(settings), cores > 1 ? SHORT_JOB_MS : Number.POSITIVE_INFINITY);
  }

  run({ ids, types }: Tokens): Promise<Float32Array> {
    this.#planTurn();
    return new Promise((resolve, reject) => this.#waiting.push({ ids, types, resolve, reject }));
  }

  /** What is asked for in one turn of the event loop, such as a server's short requests, is batched together. */
  #planTurn(): void {
    if (this.#isTurnDue) return;
    this.#isTurnDue = true;
    setImmediate(async () => {
      await this.#turn();
      this.#isTurnDue = false;
      if (this.#mayRunHere() || this.#mayRunThere()) this.#planTurn();
    });
  }

  #hasWaiting(tokens: number): boolean {
    return sum(this.#waiting.slice(0, tokens).map(({ ids }) => ids.length)) >= tokens;
  }

  #mayRunThere(): boolean {
    const load = this.#thread?.load;
    return load === 0 ? this.#hasWaiting(1) : load === 1 && this.#hasWaiting(BACKLOG.toHandOver);
  }

  /** This thread has the callers' own work to do too, so it computes only what the other cannot. */
  #mayRunHere(): boolean {
    return this.#hasWaiting(Number.isFinite(this.#thread?.load) ? BACKLOG.toHelp : 1);
  }

  async #turn(): Promise<void> {
    if (this.#thread?.load === 0 && this.#mayRunThere()) this.#runThere(this.#nextBatch());
    const own = this.#mayRunHere() && this.#nextBatch();
    // Nothing can be handed over while this thread computes, so the other gets its next batch now.
    if (this.#mayRunThere()) this.#runThere(this.#nextBatch());
    if (own) await this.#runHere(own);
  }

  /** The batch of the input that has waited longest. */
  #nextBatch(): Waiting[] {
    const oldest = at(this.#waiting, 0);
    const batch =
      batchesOf(this.#waiting.slice(0, MOST_SORTED), this.#settings.batching).find((each) => each.includes(oldest)) ??
      [];
    for (const input of batch) this.#waiting.splice(this.#waiting.indexOf(input), 1);
    return batch;
  }

  async #runHere(batch: Waiting[]): Promise<void> {
    const start = performance.now();
    try {
      for (const [place, output] of (await this.#session.run(batch)).entries()) at(batch, place).resolve(output);
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    this.#msUntilThread -= performance.now() - start;
    if (this.#msUntilThread < 0) this.#thread ??= new SessionThread(this.#settings, () => this.#planTurn());
  }

  async #runThere(batch: Waiting[]): Promise<void> {
    const outputs = await this.#thread?.run(batch);
    if (outputs) for (const [place, output] of outputs.entries()) at(batch, place).resolve(output);
    else this.#waiting.unshift(...batch);
    this.#planTurn();
  }

  dispose(): void {
    this.#msUntilThread = Number.POSITIVE_INFINITY;
    this.#thread?.dispose();
    this.#session.dispose();
  }
}
