import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { cached, cacheFolder, fileDigest } from "@claims/cache";
import { mapAhead, type TaskOptions, UsageError } from "@claims/core";
import { fileError, jsonDigest, type StoredTensor } from "@claims/core/files";
import { BatchQueue } from "./batch-queue.ts";
import { batchesOf } from "./batches.ts";
import { type ModelConfig, readCheckpoint, readConfig } from "./checkpoint.ts";
import type { Tokens } from "./feeds.ts";
import { type ModelSource, modelFolder } from "./model-folder.ts";
import type { Conversion } from "./onnx-layers.ts";
import { loadTokenizer, type ModelTokenizer } from "./tokenizer.ts";

/** `precision`, `layers` and `adapter` apply to checkpoints. A ready ONNX file runs as it is. */
export interface EncoderOptions extends TaskOptions {
  /** By default int8. */
  precision?: "int8" | "float32";
  /** Run only the first layers. */
  layers?: number;
  /** A low-rank adapter, as `fineTune` returns it. */
  adapter?: Map<string, StoredTensor>;
}

export interface OpenModel {
  config: ModelConfig;
  /** A digest of all that decides the model's results. */
  fingerprint: string;
  tokenizer: ModelTokenizer;
  /** Hands `use` each input with its output. An output does not depend on the other inputs. */
  run<Input extends Tokens>(
    inputs: readonly Input[],
    use: (input: Input, output: Float32Array) => void,
    options?: TaskOptions,
  ): Promise<void>;
  dispose(): void;
}

/** Stored models name their vectors by a fingerprint with this in it. Raise it only if results change. */
const ARITHMETIC_VERSION = 1;
/** Raise it when a graph is written differently, so that the cache is made anew. */
const GRAPH_VERSION = 3;
/** Enough to keep both of the queue's sessions busy. */
const BATCHES_AHEAD = 6;

function checksumOf(tensors: Map<string, StoredTensor>): string {
  return tensors
    .values()
    .reduce((hash, { values }) => hash.update(values), createHash("sha256"))
    .digest("hex");
}

/** The ONNX file to run. A checkpoint is converted once. */
async function onnxFile(
  folder: string,
  config: ModelConfig,
  output: Conversion["output"],
  options: EncoderOptions,
): Promise<{ path: string; fingerprint: string; isReady: boolean }> {
  const { precision = "int8", layers = config.num_hidden_layers, adapter } = options;
  const checkpoint = join(folder, "model.safetensors");
  const ready = existsSync(checkpoint)
    ? undefined
    : ["model.onnx", "onnx/model.onnx"].map((file) => join(folder, file)).find(existsSync);
  if (ready && (adapter || options.layers))
    throw new UsageError(`${ready} cannot be adapted or shortened; use a safetensors checkpoint`);
  const isPinned = dirname(folder) === join(cacheFolder(), "models");
  const weights = isPinned
    ? basename(folder)
    : await fileDigest(ready ?? checkpoint).catch((error) => Promise.reject(fileError(checkpoint, error)));
  const identity = ready ? [weights] : [weights, ARITHMETIC_VERSION, precision, layers, adapter && checksumOf(adapter)];
  const fingerprint = jsonDigest(identity).slice(0, 16);
  if (ready) return { path: ready, fingerprint, isReady: true };
  const converted = await cached(`encoders/${fingerprint}-${output}-${GRAPH_VERSION}`, async (draft) => {
    const convert =
      config.model_type === "bert"
        ? (await import("./bert-to-onnx.ts")).bertToOnnx
        : (await import("./deberta-to-onnx.ts")).debertaToOnnx;
    const files = convert(await readCheckpoint(folder), { precision, layers, output, adapter });
    await mkdir(draft);
    for (const [name, content] of Object.entries(files)) await writeFile(join(draft, name), content, { flush: true });
  });
  return { path: join(converted, "model.onnx"), fingerprint, isReady: false };
}

export async function openModel(
  source: ModelSource,
  output: Conversion["output"],
  options: EncoderOptions,
): Promise<OpenModel> {
  const folder = await modelFolder(source, options);
  const config = await readConfig(folder);
  const { path, fingerprint, isReady } = await onnxFile(folder, config, output, options);
  const tokenizer = await loadTokenizer(folder);
  // A ready file may quantize a whole batch at once, which would let one input change another's result.
  const batching = isReady ? "single" : config.model_type === "bert" ? "mixed" : "alike";
  const queue = await BatchQueue.open({ path, outputRank: output === "logits" ? 2 : 3, batching });
  return {
    config,
    fingerprint,
    tokenizer,
    dispose: () => queue.dispose(),
    async run(inputs, use, { signal, onProgress } = {}) {
      const task = output === "logits" ? "Comparing" : "Encoding";
      const answered = mapAhead(batchesOf(inputs, batching), BATCHES_AHEAD, async (batch) => {
        signal?.throwIfAborted();
        return Promise.all(batch.map(async (input) => ({ input, values: await queue.run(input) })));
      });
      let done = 0;
      for await (const batch of answered) {
        signal?.throwIfAborted();
        for (const { input, values } of batch) use(input, values);
        done += batch.length;
        onProgress?.({ task, done, total: inputs.length, unit: "texts" });
      }
    },
  };
}
