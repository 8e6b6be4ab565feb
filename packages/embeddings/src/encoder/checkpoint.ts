import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { ModelError } from "@claims/core";
import { decodeSafetensors, type StoredTensor } from "@claims/core/files";

export interface ModelConfig {
  model_type: string;
  hidden_act: string;
  hidden_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  max_position_embeddings: number;
  layer_norm_eps: number;
  position_embedding_type?: string;
  position_buckets?: number;
  share_att_key?: boolean;
  conv_kernel_size?: number;
  id2label?: Record<string, string>;
}

export const LONGEST_INPUT = 512;

export interface BertCheckpoint {
  config: ModelConfig;
  /** By its name in the checkpoint. A linear layer's weight is [outputs, inputs]. */
  weight(name: string): StoredTensor;
}

export async function readModelPart<Content>(
  folder: string,
  file: string,
  parse: (bytes: Buffer) => Content,
): Promise<Content> {
  const path = join(folder, file);
  try {
    return parse(await readFile(path));
  } catch (cause) {
    throw new ModelError(path, "is missing or damaged; restore it, or delete its folder if that is in the cache", {
      cause,
    });
  }
}

export function readConfig(folder: string): Promise<ModelConfig> {
  return readModelPart(folder, "config.json", (bytes) => JSON.parse(bytes.toString()));
}

/** Reads a safetensors checkpoint. Any architecture but BERT and DeBERTa-v3 is refused by name. */
export async function readCheckpoint(folder: string): Promise<BertCheckpoint> {
  const config = await readConfig(folder);
  const { model_type, hidden_act, position_embedding_type = "absolute" } = config;
  const isDebertaV3 = model_type === "deberta-v2" && config.share_att_key && !config.conv_kernel_size;
  if ((model_type !== "bert" && !isDebertaV3) || hidden_act !== "gelu" || position_embedding_type !== "absolute") {
    const kind = `${model_type} (${hidden_act}, ${position_embedding_type} positions)`;
    throw new ModelError(
      folder,
      `holds a ${kind} model, and only plain BERT and DeBERTa-v3 checkpoints are read; export it to ONNX`,
    );
  }
  const { tensors } = await readModelPart(folder, "model.safetensors", decodeSafetensors);
  return {
    config,
    weight(name) {
      // The first BERT checkpoints have TensorFlow's names for a layer norm's values.
      const older = name.replace("LayerNorm.weight", "LayerNorm.gamma").replace("LayerNorm.bias", "LayerNorm.beta");
      const tensor = [
        name,
        `bert.${name}`,
        `bert.${older}`,
        `deberta.${name.replace(/self\.(query|key|value)/, "self.$1_proj")}`,
      ]
        .map((each) => tensors.get(each))
        .find(Boolean);
      if (!tensor) throw new ModelError(folder, `has no float32 tensor ${name}; use a float32 checkpoint`);
      return tensor;
    },
  };
}
