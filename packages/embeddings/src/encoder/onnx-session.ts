import { at, ModelError, sum } from "@claims/core";
import type { Batching } from "./batches.ts";
import { packedFeeds, plainFeeds, type Tokens } from "./feeds.ts";
import { loadOnnxRuntime } from "./onnx-runtime.ts";

export interface SessionSettings {
  path: string;
  /** 3 for token states and 2 for logits. */
  outputRank: number;
  batching: Batching;
  threads: number;
}

export interface OnnxSession {
  /** The first output, for each input. */
  run(inputs: readonly Tokens[]): Promise<Float32Array[]>;
  dispose(): void;
}

export async function openSession({ path, outputRank, batching, threads }: SessionSettings): Promise<OnnxSession> {
  const { open, Tensor } = await loadOnnxRuntime();
  // A memory pattern is kept for every shape of input, and ours hardly ever repeat.
  const settings = { logSeverityLevel: 4, intraOpNumThreads: threads, enableMemPattern: false } as const;
  const session = await open(path, settings).catch((cause) => {
    throw new ModelError(
      path,
      "is damaged or is not an ONNX model; restore it, or delete its folder if that is in the cache",
      {
        cause,
      },
    );
  });
  return {
    async run(inputs) {
      const feeds = (batching === "mixed" ? packedFeeds : plainFeeds)(inputs);
      const feed = (name: string): InstanceType<typeof Tensor> => {
        const rows = feeds[name] ?? inputs.map(({ ids }) => ids.map(() => 0));
        const width = at(rows, 0).length;
        // Writing the low halves spares making a BigInt of each value.
        const halves = new Int32Array(2 * rows.length * width);
        for (const [row, values] of rows.entries())
          for (let column = 0; column < width; column++) halves[2 * (row * width + column)] = values[column] as number;
        return new Tensor("int64", new BigInt64Array(halves.buffer), [rows.length, width]);
      };
      const output = (await session.run(Object.fromEntries(session.inputNames.map((name) => [name, feed(name)]))))[
        at(session.outputNames, 0)
      ];
      if (output?.dims.length !== outputRank)
        throw new ModelError(
          path,
          `does not give ${outputRank === 3 ? "token states" : "logits"}; export it for that task`,
        );
      const values = output.data as Float32Array;
      const shares = inputs.map(({ ids }) => (outputRank === 3 ? ids.length : 1));
      const width = values.length / sum(shares);
      let end = 0;
      return shares.map((share) => {
        end += share * width;
        return values.subarray(end - share * width, end);
      });
    },
    dispose: () => void session.release(),
  };
}
