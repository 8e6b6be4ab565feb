import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { SetupError } from "@claims/core";
import type { InferenceSession, Tensor } from "onnxruntime-node";

/** The native runtime maps this file into memory, so sessions share it, and the embeddings of unused words are never read. */
export const WEIGHTS_FILE = "weights.bin";

export interface OnnxRuntime {
  Tensor: typeof Tensor;
  open(path: string, options: InferenceSession.SessionOptions): Promise<InferenceSession>;
}

async function nativeRuntime(): Promise<OnnxRuntime> {
  // The binary holds a telemetry address, and reads this when it loads.
  process.env.ORT_DISABLE_TELEMETRY = "1";
  const { InferenceSession, Tensor } = await import("onnxruntime-node");
  return { Tensor, open: (path, options) => InferenceSession.create(path, options) };
}

async function webAssemblyRuntime(): Promise<OnnxRuntime> {
  const { env, InferenceSession, Tensor } = await import("onnxruntime-web");
  // Its own threads would keep the process alive.
  env.wasm.numThreads = 1;
  return {
    Tensor,
    async open(path, options) {
      const weights = join(dirname(path), WEIGHTS_FILE);
      const externalData = existsSync(weights) ? [{ path: WEIGHTS_FILE, data: await readFile(weights) }] : [];
      return InferenceSession.create(await readFile(path), { ...options, externalData });
    },
  };
}

/** The native runtime, or the WebAssembly one where that has no binary, as on Intel Macs and Alpine Linux. */
export async function loadOnnxRuntime(): Promise<OnnxRuntime> {
  try {
    return await nativeRuntime();
  } catch (cause) {
    return webAssemblyRuntime().catch(() => {
      const problem =
        (cause as NodeJS.ErrnoException).code === "ERR_MODULE_NOT_FOUND"
          ? "encoders need ONNX Runtime; add it with: npm install --ignore-scripts onnxruntime-node"
          : `ONNX Runtime has no binary that runs on this ${process.platform} ${process.arch} machine; find claims with --detector fast, which does without it, or add its WebAssembly build with: npm install onnxruntime-web`;
      throw new SetupError(problem, { cause });
    });
  }
}
