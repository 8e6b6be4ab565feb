import { availableParallelism } from "node:os";
import { at, ModelError, SetupError } from "@claims/core";

export interface OnnxSession {
  /** The states of texts of one length, as [texts, tokens, dimensions]. */
  run(texts: number[][]): Promise<Float32Array>;
  dispose(): void;
}

export async function openSession(path: string): Promise<OnnxSession> {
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
    async run(texts) {
      const ids = BigInt64Array.from(texts.flat(), (id) => BigInt(id));
      const values = (name: string): BigInt64Array =>
        name === "input_ids" ? ids : new BigInt64Array(ids.length).fill(name === "attention_mask" ? 1n : 0n);
      const feeds = session.inputNames.map((name) => [
        name,
        new Tensor("int64", values(name), [texts.length, at(texts, 0).length]),
      ]);
      const states = (await session.run(Object.fromEntries(feeds)))[at(session.outputNames, 0)];
      if (states?.dims.length !== 3)
        throw new ModelError(path, "does not give token states; export it for feature extraction");
      return states.data as Float32Array;
    },
    dispose: () => void session.release(),
  };
}
