import { at, sum } from "@claims/core";
import type { StoredTensor } from "@claims/core/files";
import onnxProto from "onnx-proto";
import { WEIGHTS_FILE } from "./onnx-runtime.ts";

const { onnx } = onnxProto;
const { DataLocation, DataType } = onnx.TensorProto;
const { AttributeType } = onnx.AttributeProto;

type Values = Float32Array | Int8Array | Uint8Array | BigInt64Array;
/** An integer, a list of them, or a float. */
type Attribute = number | number[] | { float: number };

function dataType(values: Values): number {
  if (values instanceof Float32Array) return DataType.FLOAT;
  if (values instanceof BigInt64Array) return DataType.INT64;
  return values instanceof Int8Array ? DataType.INT8 : DataType.UINT8;
}

function attribute([name, value]: [string, Attribute]): object {
  if (typeof value === "number") return { name, type: AttributeType.INT, i: value };
  return Array.isArray(value)
    ? { name, type: AttributeType.INTS, ints: value }
    : { name, type: AttributeType.FLOAT, f: value.float };
}

/** The content of each file of a model, by name. */
export type OnnxFiles = Record<"model.onnx" | typeof WEIGHTS_FILE, Uint8Array[]>;

const PAGE_BYTES = 2 ** 16;

/** Writes an ONNX model operator by operator. Values are passed around by name. */
export class OnnxGraph {
  readonly #nodes: { output: string[]; [field: string]: unknown }[] = [];
  readonly #constants: object[] = [];
  readonly #weights: Uint8Array[] = [];

  #stored(bytes: Uint8Array): object {
    if (bytes.length < PAGE_BYTES) return { rawData: bytes };
    const place = {
      location: WEIGHTS_FILE,
      offset: sum(this.#weights.map(({ length }) => length)),
      length: bytes.length,
    };
    this.#weights.push(bytes, new Uint8Array(-bytes.length & (PAGE_BYTES - 1)));
    const externalData = Object.entries(place).map(([key, value]) => ({ key, value: String(value) }));
    return { dataLocation: DataLocation.EXTERNAL, externalData };
  }

  constant(values: Values, dims: number[] = [values.length]): string {
    const name = `constant${this.#constants.length}`;
    const bytes = new Uint8Array(values.buffer, values.byteOffset, values.byteLength);
    this.#constants.push({ name, dims, dataType: dataType(values), ...this.#stored(bytes) });
    return name;
  }

  tensor({ values, shape }: StoredTensor): string {
    return this.constant(values, shape);
  }

  integers(...values: number[]): string {
    return this.constant(BigInt64Array.from(values, (value) => BigInt(value)));
  }

  /** ONNX Runtime's own operators are named with their domain: "com.microsoft:Gelu". */
  op(operator: string, input: string[], attributes: Record<string, Attribute> = {}): string {
    const [opType, domain = ""] = operator.split(":").reverse();
    const output = `${opType}${this.#nodes.length}`;
    this.#nodes.push({ opType, domain, input, output: [output], attribute: Object.entries(attributes).map(attribute) });
    return output;
  }

  /** The model from matrices of integers to the last operator's floats. */
  encode(inputNames: string[], outputName: string): OnnxFiles {
    at(this.#nodes, this.#nodes.length - 1).output = [outputName];
    const shape = { dim: [{}, {}] };
    const model = onnx.ModelProto.encode({
      irVersion: 8,
      opsetImport: [
        { domain: "", version: 17 },
        { domain: "com.microsoft", version: 1 },
      ],
      graph: {
        name: "encoder",
        node: this.#nodes,
        initializer: this.#constants,
        input: inputNames.map((name) => ({ name, type: { tensorType: { elemType: DataType.INT64, shape } } })),
        output: [{ name: outputName, type: { tensorType: { elemType: DataType.FLOAT } } }],
      },
    }).finish();
    return { "model.onnx": [model], [WEIGHTS_FILE]: this.#weights };
  }
}
