import { existsSync, readdirSync, statSync } from "node:fs";
import { join, resolve } from "node:path";
import { cached, cacheFolder } from "@claims/cache";
import { sum, type TaskOptions, UsageError } from "@claims/core";
import { downloadFromHub } from "../hub.ts";

export interface HubModel {
  id: string;
  /** A commit of the hub's repository, so that the model cannot change. */
  revision: string;
  /** A safetensors checkpoint or a ready ONNX file. By default model.safetensors. */
  weights?: string;
  /** By file. The others are checked against what the hub states. */
  sha256?: Record<string, string>;
}

/** A hub model, "id@revision" for one, or a folder with config.json, tokenizer.json and the weights. */
export type ModelSource = HubModel | string;

export const MINILM: HubModel = {
  id: "sentence-transformers/all-MiniLM-L6-v2",
  revision: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
  sha256: {
    "config.json": "953f9c0d463486b10a6871cc2fd59f223b2c70184f49815e7efbcab5d8908b41",
    "tokenizer.json": "be50c3628f2bf5bb5e3a7f17b1f74611b2561a3a27eeab05e5aa30f411572037",
    "model.safetensors": "53aa51172d142c89d9012cce15ae4d6cc0ca6895895114379cacb4fab128d9db",
  },
};

const PINNED = /^([\w-][\w.-]*\/[\w-][\w.-]*)@([0-9a-f]{40})$/;

/** The name by which a model can be loaded again. */
export function modelName(source: ModelSource): string {
  if (typeof source !== "string") return `${source.id}@${source.revision}`;
  return PINNED.test(source) ? source : resolve(source);
}

/** The folder that holds a model's files, downloaded if need be. */
export async function modelFolder(source: ModelSource, options: TaskOptions = {}): Promise<string> {
  const name = modelName(source);
  const [, id, revision] = PINNED.exec(name) ?? [];
  if (!id || !revision) {
    if (typeof source === "string" && existsSync(name)) return name;
    throw new UsageError(`${name} is neither a folder nor a pinned hub model; name one as owner/model@commit`);
  }
  const known = typeof source !== "string" ? source : name === modelName(MINILM) ? MINILM : undefined;
  const { weights = "model.safetensors", sha256 } = known ?? {};
  return cached(join("models", encodeURIComponent(`${name}/${weights}`)), async (folder) => {
    for (const file of ["config.json", "tokenizer.json", weights]) {
      const target = join(folder, file.endsWith(".onnx") ? "model.onnx" : file);
      await downloadFromHub({ id, revision, file, sha256: sha256?.[file] }, target, options);
    }
  });
}

/** The hub models in the cache. */
export function cachedModels(): { name: string; bytes: number; folder: string }[] {
  const root = join(cacheFolder(), "models");
  return (existsSync(root) ? readdirSync(root) : []).map((entry) => {
    const folder = join(root, entry);
    return {
      name: decodeURIComponent(entry),
      bytes: sum(readdirSync(folder).map((file) => statSync(join(folder, file)).size)),
      folder,
    };
  });
}
