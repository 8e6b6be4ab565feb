import { createRequire } from "node:module";
import { SetupError } from "@claims/core";
import * as tf from "@tensorflow/tfjs-core";
import { useDedicatedOperators, usesGpu } from "./native-ops.ts";

export type Backend = "native GPU" | "native CPU" | "wasm";

export const NATIVE_PACKAGE = "@tensorflow/tfjs-node-gpu";

const require = createRequire(import.meta.url);
let chosen: Promise<Backend> | undefined;

function loadNative(): boolean {
  if (process.env.CLAIMS_TENSOR_BACKEND === "wasm") return false;
  process.env.TF_CPP_MIN_LOG_LEVEL ??= "3";
  // Off by default on AMD processors, where it makes transposed products two to eight times faster.
  process.env.TF_ENABLE_ONEDNN_OPTS ??= "1";
  // The package calls one helper that Node has removed, and another that warns.
  const util = require("node:util");
  util.isNullOrUndefined = (value: unknown): boolean => value === null || value === undefined;
  util.isArray = Array.isArray;
  try {
    require(NATIVE_PACKAGE);
  } catch {
    return false;
  }
  useDedicatedOperators();
  return true;
}

async function choose(): Promise<Backend> {
  // Silences TensorFlow.js's advice to install the native package.
  tf.enableProdMode();
  if (loadNative()) return usesGpu() ? "native GPU" : "native CPU";
  const events = ["uncaughtException", "unhandledRejection"] as const;
  const emitter: NodeJS.EventEmitter = process;
  const before = new Set(events.flatMap((event) => emitter.listeners(event)));
  require("@tensorflow/tfjs-backend-wasm");
  await tf.setBackend("wasm");
  // Emscripten's loader adds process-wide handlers, which are not ours to leave behind.
  for (const event of events) {
    for (const listener of emitter.listeners(event))
      if (!before.has(listener)) emitter.off(event, listener as () => void);
  }
  return "wasm";
}

/** Readies TensorFlow.js: native where it is set up, else wasm. CLAIMS_TENSOR_BACKEND=wasm forces the latter. */
export function useBackend(): Promise<Backend> {
  chosen ??= choose();
  return chosen;
}

/** Readies native TensorFlow, which training needs. */
export async function useNativeBackend(): Promise<Backend> {
  const backend = await useBackend();
  if (backend === "wasm")
    throw new SetupError("training needs native TensorFlow; set it up with: claims setup tensorflow");
  return backend;
}
