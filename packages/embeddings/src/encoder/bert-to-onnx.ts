import { at } from "@claims/core";
import type { StoredTensor } from "@claims/core/files";
import { type BertOps, bertStates } from "./bert.ts";
import type { BertCheckpoint } from "./checkpoint.ts";
import { OnnxGraph } from "./onnx-graph.ts";

export interface Conversion {
  layers: number;
  precision: "int8" | "float32";
  /** `NAME.down` [inputs, rank] and `NAME.up` [rank, outputs], whose product is added to the linear layer NAME. */
  adapter?: Map<string, StoredTensor>;
}

/** Processors without VNNI add two byte products in 16 bits, which 8-bit weights would overflow. */
const LARGEST_WEIGHT = 63;

/** A linear layer's weights as [inputs, outputs], with the adapter merged in. */
function mergedWeights({ shape, values }: StoredTensor, down?: StoredTensor, up?: StoredTensor): Float32Array {
  const [outputs, inputs] = [at(shape, 0), at(shape, 1)];
  const rank = down?.shape[1] ?? 0;
  const merged = new Float32Array(values.length);
  for (let input = 0; input < inputs; input++) {
    for (let output = 0; output < outputs; output++) {
      let weight = values[output * inputs + input] as number;
      for (let inner = 0; inner < rank; inner++)
        weight += (down?.values[input * rank + inner] as number) * (up?.values[inner * outputs + output] as number);
      merged[input * outputs + output] = weight;
    }
  }
  return merged;
}

function quantizedColumns(weights: Float32Array, columns: number): { bytes: Int8Array; scales: Float32Array } {
  const scales = new Float32Array(columns).fill(1e-12);
  for (let cell = 0; cell < weights.length; cell++) {
    scales[cell % columns] = Math.max(
      scales[cell % columns] as number,
      Math.abs(weights[cell] as number) / LARGEST_WEIGHT,
    );
  }
  return {
    bytes: new Int8Array(weights.length).map((_, cell) =>
      Math.round((weights[cell] as number) / (scales[cell % columns] as number)),
    ),
    scales,
  };
}

/**
 * Multiplies in bytes. Each token is scaled by its own largest value, where the usual dynamic quantization scales a whole
 * batch at once and so lets one text change another's result.
 */
function byteProduct(graph: OnnxGraph): (x: string, weights: Float32Array, shape: number[]) => string {
  const [step, zero] = [graph.constant(Float32Array.of(1 / 127), []), graph.constant(Uint8Array.of(128), [])];
  const quantized = new Map<string, { bytes: string; largest: string }>();
  const quantize = (x: string): { bytes: string; largest: string } => {
    const largest = graph.op("ReduceMax", [graph.op("Abs", [x])], { axes: [2] });
    return { largest, bytes: graph.op("QuantizeLinear", [graph.op("Div", [x, largest]), step, zero]) };
  };
  return (x, weights, shape) => {
    const input = quantized.get(x) ?? quantize(x);
    quantized.set(x, input);
    const { bytes, scales } = quantizedColumns(weights, at(shape, 1));
    const product = graph.op("com.microsoft:MatMulIntegerToFloat", [
      input.bytes,
      graph.constant(bytes, shape),
      step,
      graph.constant(scales),
      zero,
    ]);
    return graph.op("Mul", [product, input.largest]);
  };
}

/** An ONNX model from `input_ids` to `last_hidden_state`. It has no mask: a batch's texts must be of one length. */
export function bertToOnnx({ config, weight }: BertCheckpoint, { layers, precision, adapter }: Conversion): Uint8Array {
  const graph = new OnnxGraph();
  const saved = (name: string): string => graph.constant(weight(name).values, weight(name).shape);
  const integers = (value: number): string => graph.constant(BigInt64Array.of(BigInt(value)));
  const product: ReturnType<typeof byteProduct> =
    precision === "int8"
      ? byteProduct(graph)
      : (x, weights, shape) => graph.op("MatMul", [x, graph.constant(weights, shape)]);
  const ops: BertOps<string> = {
    embed() {
      const length = graph.op("Shape", ["input_ids"], { start: 1 });
      const positions = graph.op("Slice", [saved("embeddings.position_embeddings.weight"), integers(0), length]);
      const type = graph.constant(
        weight("embeddings.token_type_embeddings.weight").values.subarray(0, config.hidden_size),
      );
      return ops.add(
        graph.op("Gather", [saved("embeddings.word_embeddings.weight"), "input_ids"]),
        ops.add(positions, type),
      );
    },
    linear(name, x) {
      const own = weight(`${name}.weight`);
      const weights = mergedWeights(own, adapter?.get(`${name}.down`), adapter?.get(`${name}.up`));
      return ops.add(product(x, weights, own.shape.toReversed()), saved(`${name}.bias`));
    },
    layerNorm: (name, x) =>
      graph.op("LayerNormalization", [x, saved(`${name}.weight`), saved(`${name}.bias`)], {
        epsilon: { float: config.layer_norm_eps },
      }),
    attention: (...inputs) =>
      graph.op("com.microsoft:MultiHeadAttention", inputs, { num_heads: config.num_attention_heads }),
    gelu: (x) => graph.op("com.microsoft:Gelu", [x]),
    add: (a, b) => graph.op("Add", [a, b]),
  };
  bertStates(ops, layers);
  return graph.encode("input_ids", "last_hidden_state");
}
