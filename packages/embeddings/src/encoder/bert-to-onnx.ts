import { type BertOps, bertStates } from "./bert.ts";
import type { BertCheckpoint } from "./checkpoint.ts";
import { OnnxGraph } from "./onnx-graph.ts";
import { type Conversion, classify, onnxLayers } from "./onnx-layers.ts";

/** BERT as an ONNX model. It has no mask: a batch's texts must be of one length. */
export function bertToOnnx(checkpoint: BertCheckpoint, conversion: Conversion): Uint8Array {
  const graph = new OnnxGraph();
  const table = (name: string): string => graph.tensor(checkpoint.weight(`embeddings.${name}_embeddings.weight`));
  const ops: BertOps<string> = {
    ...onnxLayers(graph, checkpoint, conversion),
    embed() {
      const length = graph.op("Shape", ["input_ids"], { start: 1 });
      const positions = graph.op("Slice", [table("position"), graph.integers(0), length]);
      const types = graph.op("Gather", [table("token_type"), "token_type_ids"]);
      return ops.add(graph.op("Gather", [table("word"), "input_ids"]), ops.add(positions, types));
    },
    attention: (query, key, value) =>
      graph.op("com.microsoft:MultiHeadAttention", [query, key, value], {
        num_heads: checkpoint.config.num_attention_heads,
      }),
  };
  const states = bertStates(ops, conversion.layers);
  if (conversion.output === "logits") classify(graph, checkpoint, states, "Tanh");
  return graph.encode(["input_ids", "token_type_ids"], conversion.output);
}
