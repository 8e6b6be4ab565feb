import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { cached, cacheFolder, fileDigest } from "@claims/cache";
import { groupBy, type TaskOptions, UsageError } from "@claims/core";
import { fileError, type StoredTensor } from "@claims/core/files";
import { dot, type Embedder } from "../embedder.ts";
import { readCheckpoint, readConfig } from "./checkpoint.ts";
import { MINILM, type ModelSource, modelFolder, modelName } from "./model-folder.ts";
import { openSession } from "./onnx-session.ts";
import { loadTokenizer } from "./tokenizer.ts";

export interface LowRankAdapter {
  /** Differs whenever the tensors do. */
  checksum: string;
  tensors: Map<string, StoredTensor>;
}

/** `precision`, `layers` and `adapter` apply to checkpoints. A ready ONNX file runs as it is. */
export interface EncoderOptions extends TaskOptions {
  /** By default int8. */
  precision?: "int8" | "float32";
  /** Run only the first layers. */
  layers?: number;
  adapter?: LowRankAdapter;
}

const GRAPH_VERSION = 1;
const BATCH_TOKENS = 512;
/** Sentence encoders are trained on short texts, and attention's cost grows with the square of the length. */
const LONGEST_WINDOW = 256;

/** The ONNX file to run, and a digest of all that decides its results. A checkpoint is converted once. */
async function onnxFile(
  folder: string,
  allLayers: number,
  options: EncoderOptions,
): Promise<{ path: string; fingerprint: string; isReady: boolean }> {
  const { precision = "int8", layers = allLayers, adapter } = options;
  const checkpoint = join(folder, "model.safetensors");
  const ready = existsSync(checkpoint)
    ? undefined
    : ["model.onnx", "onnx/model.onnx"].map((file) => join(folder, file)).find(existsSync);
  if (ready && (adapter || layers !== allLayers))
    throw new UsageError(`${ready} cannot be adapted or shortened; use a safetensors checkpoint`);
  const isPinned = dirname(folder) === join(cacheFolder(), "models");
  const weights = isPinned
    ? basename(folder)
    : await fileDigest(ready ?? checkpoint).catch((error) => Promise.reject(fileError(checkpoint, error)));
  const identity = ready ? [weights] : [weights, GRAPH_VERSION, precision, layers, adapter?.checksum];
  const fingerprint = createHash("sha256").update(JSON.stringify(identity)).digest("hex").slice(0, 16);
  if (ready) return { path: ready, fingerprint, isReady: true };
  const path = await cached(`encoders/${fingerprint}.onnx`, async (draft) => {
    const [{ bertToOnnx }, bert] = [await import("./bert-to-onnx.ts"), await readCheckpoint(folder)];
    await writeFile(draft, bertToOnnx(bert, { precision, layers, adapter: adapter?.tensors }), { flush: true });
  });
  return { path, fingerprint, isReady: false };
}

function addRows(total: Float32Array, rows: Float32Array): void {
  for (let start = 0; start < rows.length; start += total.length) {
    for (let index = 0; index < total.length; index++)
      total[index] = (total[index] as number) + (rows[start + index] as number);
  }
}

/**
 * A transformer encoder on ONNX Runtime. A text's vector is the mean of its token states, scaled to length 1; a long text
 * is read whole, in windows. A text's vector does not depend on the others in the call.
 */
export async function loadEncoder(
  source: ModelSource = MINILM,
  options: EncoderOptions = {},
): Promise<Embedder & { dispose(): void }> {
  const folder = await modelFolder(source, options);
  const { hidden_size: dimensions, num_hidden_layers, max_position_embeddings } = await readConfig(folder);
  const { path, fingerprint, isReady } = await onnxFile(folder, num_hidden_layers, options);
  const tokenize = await loadTokenizer(folder);
  const session = await openSession(path);
  const longest = Math.min(LONGEST_WINDOW, max_position_embeddings);
  return {
    source: modelName(source),
    fingerprint,
    dimensions,
    dispose: session.dispose,
    async embed(texts, { signal, onProgress } = {}) {
      const vectors = new Map(texts.map((text) => [text, new Float32Array(dimensions)]));
      const windows = [...vectors].flatMap(([text, total]) => tokenize(text, longest).map((ids) => ({ ids, total })));
      let done = 0;
      // Texts of exactly one length go together, so nothing is padded.
      for (const [length, alike] of groupBy(windows, ({ ids }) => ids.length)) {
        // A ready file may quantize a whole batch at once, which would let one text change another's result.
        const size = isReady ? 1 : Math.ceil(BATCH_TOKENS / length);
        for (let first = 0; first < alike.length; first += size) {
          signal?.throwIfAborted();
          const batch = alike.slice(first, first + size);
          const states = await session.run(batch.map(({ ids }) => ids));
          for (const [row, { total }] of batch.entries())
            addRows(total, states.subarray(row * length * dimensions, (row + 1) * length * dimensions));
          done += batch.length;
          onProgress?.({ task: "Encoding", done, total: windows.length, unit: "texts" });
        }
      }
      for (const total of vectors.values()) {
        const length = Math.sqrt(dot(total, total));
        total.set(total.map((value) => value / length));
      }
      return texts.map((text) => vectors.get(text) as Float32Array);
    },
  };
}
