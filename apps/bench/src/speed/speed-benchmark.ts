import { exec } from "node:child_process";
import { promisify } from "node:util";
import { InputError } from "@claims/core";
import type { Benchmark, BenchmarkOptions } from "../results.ts";

export interface SpeedOptions extends BenchmarkOptions {
  /** Each is NAME=COMMAND. */
  peer?: string[];
  vectors?: string;
}

export interface Speed {
  name: string;
  unit: string;
  /** The field of a peer's JSON output that holds the same rate. */
  peerField?: string;
  /** Where the peer prints a line for each of several sets, the `set` of the one to read. */
  peerSet?: string;
  measure(options: SpeedOptions): Promise<number>;
}

/** Items a second in the fastest of several runs, which is how the peers time themselves. */
export async function bestRate(items: number, work: () => Promise<unknown>, runs = 3): Promise<number> {
  let best = 0;
  for (let run = 0; run < runs; run++) {
    const start = performance.now();
    await work();
    best = Math.max(best, (1000 * items) / (performance.now() - start));
  }
  return best;
}

async function peerRate(command: string, field: string, set?: string): Promise<number> {
  try {
    const { stdout } = await promisify(exec)(command);
    const lines = stdout.split("\n").filter((line) => line.startsWith("{"));
    const rate = lines
      .map((line) => JSON.parse(line))
      .find((figures) => figures[field] > 0 && (!set || (figures.set ?? set) === set))?.[field];
    if (!rate) throw new RangeError(`No ${field}`);
    return rate;
  } catch (cause) {
    throw new InputError(command, `did not print a JSON line with ${field}; run it by itself to see why`, { cause });
  }
}

/** Measures a speed, and then each peer that was given for it. */
export function speedBenchmark({ name, unit, peerField, peerSet, measure }: Speed): Benchmark<SpeedOptions> {
  const shown = (rate: number): string => Number(rate.toPrecision(3)).toLocaleString("en");
  return {
    name,
    async run(options) {
      const value = await measure(options);
      const peers: { command: string; value: number; ratio: number }[] = [];
      for (const given of options.peer ?? []) {
        if (!peerField || !given.startsWith(`${name}=`)) continue;
        const command = given.slice(name.length + 1);
        const rate = await peerRate(command, peerField, peerSet);
        peers.push({ command, value: rate, ratio: value / rate });
      }
      const beside = peers.map((peer) => `; ${peer.ratio.toFixed(1)}× a peer's ${shown(peer.value)}`).join("");
      return { figures: [{ name, value, unit, peers }], markdown: `- ${name}: ${shown(value)} ${unit}${beside}` };
    },
  };
}
