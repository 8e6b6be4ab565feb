import { range } from "@claims/core";

/** What BERT is made of. One implementation writes an ONNX graph to run it, and another trains it in TensorFlow.js. */
export interface BertOps<Value> {
  /** The sum of each token's word, position and type embeddings. */
  embed(): Value;
  linear(name: string, x: Value): Value;
  layerNorm(name: string, x: Value): Value;
  attention(query: Value, key: Value, value: Value, name: string): Value;
  gelu(x: Value): Value;
  add(a: Value, b: Value): Value;
}

/** The tokens' states after BERT's first `layers` layers. Names are the checkpoint's. */
export function bertStates<Value>(ops: BertOps<Value>, layers: number): Value {
  let x = ops.layerNorm("embeddings.LayerNorm", ops.embed());
  for (const layer of range(layers)) {
    const linear = (name: string, input: Value): Value => ops.linear(`encoder.layer.${layer}.${name}`, input);
    const addAndNorm = (name: string, change: Value): Value =>
      ops.layerNorm(`encoder.layer.${layer}.${name}.LayerNorm`, ops.add(linear(`${name}.dense`, change), x));
    const attended = ops.attention(
      linear("attention.self.query", x),
      linear("attention.self.key", x),
      linear("attention.self.value", x),
      `encoder.layer.${layer}.attention.self`,
    );
    x = addAndNorm("attention.output", attended);
    x = addAndNorm("output", ops.gelu(linear("intermediate.dense", x)));
  }
  return x;
}

/** The names of the linear layers, in the order in which they run. */
export function linearNames(layers: number): string[] {
  const names: string[] = [];
  const nothing = (): number => 0;
  bertStates(
    {
      embed: nothing,
      linear: (name) => names.push(name),
      layerNorm: nothing,
      attention: nothing,
      gelu: nothing,
      add: nothing,
    },
    layers,
  );
  return names;
}
