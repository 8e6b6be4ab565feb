import { type BertOps, bertStates } from "./bert.ts";
import type { BertCheckpoint } from "./checkpoint.ts";
import { PACKED_INPUTS } from "./feeds.ts";
import { OnnxGraph } from "./onnx-graph.ts";
import { type Conversion, classify, onnxLayers } from "./onnx-layers.ts";

const INT32 = 6;

/** BERT as an ONNX model that takes `packedFeeds`. */
export function bertToOnnx(checkpoint: BertCheckpoint, conversion: Conversion): Uint8Array {
  const graph = new OnnxGraph();
  const lookUp = (table: string, ids: string): string =>
    graph.op("Gather", [graph.tensor(checkpoint.weight(`embeddings.${table}_embeddings.weight`)), ids]);
  const tokenRows = graph.integers(-1, checkpoint.config.hidden_size);
  const arranged = (x: string, layout: "padded" | "packed"): string =>
    graph.op("Gather", [graph.op("Reshape", [x, tokenRows]), layout]);
  const mask = graph.op("Cast", ["attention_mask"], { to: INT32 });
  const ops: BertOps<string> = {
    ...onnxLayers(graph, checkpoint, conversion),
    embed: () =>
      ops.add(
        lookUp("word", "input_ids"),
        ops.add(lookUp("position", "position_ids"), lookUp("token_type", "token_type_ids")),
      ),
    attention(query, key, value) {
      const inputs = [...[query, key, value].map((x) => arranged(x, "padded")), "", mask];
      return arranged(
        graph.op("com.microsoft:MultiHeadAttention", inputs, { num_heads: checkpoint.config.num_attention_heads }),
        "packed",
      );
    },
  };
  const states = bertStates(ops, conversion.layers);
  if (conversion.output === "logits") classify(graph, checkpoint, arranged(states, "padded"), "Tanh");
  return graph.encode(PACKED_INPUTS, conversion.output);
}
