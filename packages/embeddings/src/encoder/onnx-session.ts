import { availableParallelism } from "node:os";
import { at, ModelError, SetupError } from "@claims/core";

export interface Tokens {
  ids: number[];
  /** Which text of a pair each token is from. By default the first. */
  types?: number[];
}

export interface OnnxSession {
  /** The first output for inputs of one length. */
  run(inputs: readonly Tokens[]): Promise<Float32Array>;
  dispose(): void;
}

/** `outputRank` is 3 for token states and 2 for logits. */
export async function openSession(path: string, outputRank: number): Promise<OnnxSession> {
  // The binary holds a telemetry address, and reads this when it loads.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const { InferenceSession, Tensor } = await import("onnxruntime-node").catch((cause) => {
    throw new SetupError("encoders need ONNX Runtime; add it with: npm install --ignore-scripts onnxruntime-node", {
      cause,
    });
  });
  const intraOpNumThreads = Number(process.env.OMP_NUM_THREADS) || Math.min(availableParallelism(), 8);
  const session = await InferenceSession.create(path, { logSeverityLevel: 4, intraOpNumThreads }).catch((cause) => {
    throw new ModelError(path, "is damaged or is not an ONNX model; restore it, or delete it if it is in the cache", {
      cause,
    });
  });
  return {
    async run(inputs) {
      const length = at(inputs, 0).ids.length;
      const feed = (name: string): InstanceType<typeof Tensor> => {
        const values = new BigInt64Array(inputs.length * length).fill(name === "attention_mask" ? 1n : 0n);
        for (const [row, { ids, types }] of inputs.entries()) {
          const given = name === "input_ids" ? ids : name === "token_type_ids" ? types : undefined;
          if (given)
            values.set(
              given.map((value) => BigInt(value)),
              row * length,
            );
        }
        return new Tensor("int64", values, [inputs.length, length]);
      };
      const output = (await session.run(Object.fromEntries(session.inputNames.map((name) => [name, feed(name)]))))[
        at(session.outputNames, 0)
      ];
      if (output?.dims.length !== outputRank)
        throw new ModelError(
          path,
          `does not give ${outputRank === 3 ? "token states" : "logits"}; export it for that task`,
        );
      return output.data as Float32Array;
    },
    dispose: () => void session.release(),
  };
}
