import type { TaskOptions } from "@claims/core";
import { type ModelFormat, readModelFile, type StoredTensor, writeModelFile } from "@claims/core/files";
import * as v from "valibot";
import { type CrossEncoder, loadCrossEncoder } from "./load-cross-encoder.ts";
import { type ModelSource, modelName } from "./model-folder.ts";

const FORMAT: ModelFormat<{ base: string }> = {
  name: "claims-adapter",
  version: 1,
  settings: v.object({ base: v.string() }),
};

export function writeAdapter(path: string, base: ModelSource, tensors: Map<string, StoredTensor>): Promise<void> {
  return writeModelFile(path, FORMAT, { settings: { base: modelName(base) }, tensors });
}

/** The cross-encoder that an adapter file names, with the adapter merged in. */
export async function loadAdaptedCrossEncoder(path: string, options: TaskOptions = {}): Promise<CrossEncoder> {
  const { settings, tensors } = await readModelFile(path, FORMAT);
  return loadCrossEncoder(settings.base, { ...options, adapter: tensors });
}
