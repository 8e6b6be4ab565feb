import { at, range } from "@claims/core";
import type { StoredTensor } from "@claims/core/files";
import { type BertOps, bertStates } from "./bert.ts";
import { type BertCheckpoint, LONGEST_INPUT } from "./checkpoint.ts";
import { OnnxGraph } from "./onnx-graph.ts";
import { type Conversion, classify, exactLinear, onnxLayers } from "./onnx-layers.ts";
import { relativeRow } from "./relative-positions.ts";

/** The word embeddings, most of the model's size, as bytes with a scale for each row. */
function byteEmbeddings(graph: OnnxGraph, { shape, values }: StoredTensor): string {
  const width = at(shape, 1);
  const scales = Float32Array.from(range(at(shape, 0)), (row) =>
    values
      .subarray(row * width, (row + 1) * width)
      .reduce((largest, value) => Math.max(largest, Math.abs(value) / 127), 1e-12),
  );
  const bytes = new Int8Array(values.length).map((_, cell) =>
    Math.round((values[cell] as number) / (scales[Math.floor(cell / width)] as number)),
  );
  const rows = graph.op("Cast", [graph.op("Gather", [graph.constant(bytes, shape), "input_ids"])], { to: 1 });
  return graph.op("Mul", [rows, graph.op("Gather", [graph.constant(scales, [scales.length, 1]), "input_ids"])]);
}

/** DeBERTa-v3 (He et al. 2021) as an ONNX model: BERT, with positions given to attention instead of to the input. */
export function debertaToOnnx(checkpoint: BertCheckpoint, conversion: Conversion): Uint8Array {
  const { config, weight } = checkpoint;
  const { num_attention_heads: heads } = config;
  const headWidth = config.hidden_size / heads;
  const scale = 1 / Math.sqrt(3 * headWidth);
  const graph = new OnnxGraph();
  const layers = onnxLayers(graph, checkpoint, conversion);

  // For n tokens, the 2n − 1 distances from 1 − n to n − 1, and where pair (i, j) finds its own among n rows of those.
  const [zero, one] = [graph.constant(BigInt64Array.of(0n), []), graph.constant(BigInt64Array.of(1n), [])];
  const length = graph.op("Gather", [graph.op("Shape", ["input_ids"]), one]);
  const last = graph.op("Sub", [length, one]);
  const bucketOf = graph.integers(
    ...range(2 * LONGEST_INPUT).map((place) => relativeRow(place - LONGEST_INPUT, config)),
  );
  const distances = graph.op("Range", [graph.op("Neg", [last]), length, one]);
  const rows = graph.op("Gather", [bucketOf, graph.op("Add", [distances, graph.integers(LONGEST_INPUT)])]);
  const j = graph.op("Range", [zero, length, one]);
  const i = graph.op("Unsqueeze", [j, graph.integers(1)]);
  const column = graph.op("Add", [graph.op("Sub", [i, j]), last]);
  const cellOf = (row: string): string =>
    graph.op("Add", [graph.op("Mul", [row, graph.op("Add", [length, last])]), column]);
  const [byQuery, byKey] = [cellOf(i), cellOf(j)];
  const relative = layers.layerNorm("encoder.LayerNorm", graph.tensor(weight("encoder.rel_embeddings.weight")));

  /** [texts, heads, i, j]: the tokens' products with their distance's embedding, projected by the layer `name`. */
  function positionScores(tokens: string, name: string, cells: string): string {
    // The runtime works out what depends on weights alone once, when it loads the model.
    const projected = graph.op("Mul", [
      exactLinear(graph, checkpoint, name, relative),
      graph.constant(Float32Array.of(scale)),
    ]);
    const positions = graph.op("Gather", [
      graph.op("Reshape", [projected, graph.integers(-1, heads, headWidth)]),
      rows,
    ]);
    const byHead = graph.op("Transpose", [graph.op("Reshape", [tokens, graph.integers(0, 0, heads, headWidth)])], {
      perm: [0, 2, 1, 3],
    });
    const products = graph.op("MatMul", [byHead, graph.op("Transpose", [positions], { perm: [1, 2, 0] })]);
    return graph.op("Gather", [graph.op("Reshape", [products, graph.integers(0, 0, -1)]), cells], { axis: 2 });
  }

  const words = weight("embeddings.word_embeddings.weight");
  const ops: BertOps<string> = {
    ...layers,
    embed: () =>
      conversion.precision === "int8"
        ? byteEmbeddings(graph, words)
        : graph.op("Gather", [graph.tensor(words), "input_ids"]),
    attention(query, key, value, name) {
      const bias = ops.add(positionScores(query, `${name}.key`, byQuery), positionScores(key, `${name}.query`, byKey));
      return graph.op("com.microsoft:MultiHeadAttention", [query, key, value, "", "", bias], {
        num_heads: heads,
        scale: { float: scale },
      });
    },
  };
  const states = bertStates(ops, conversion.layers);
  if (conversion.output === "logits") classify(graph, checkpoint, states, "com.microsoft:Gelu");
  return graph.encode(["input_ids"], conversion.output);
}
