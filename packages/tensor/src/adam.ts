import * as tf from "@tensorflow/tfjs-core";
import { nativeOp, runNative } from "./native-ops.ts";
import { type Parameters, type StoredTensors, stored } from "./parameters.ts";

export interface AdamSettings {
  beta1: number;
  beta2: number;
}

/** TensorFlow's name for a resource that is freed with its handle. */
const ANONYMOUS = "cd2c89b7-88b7-44c8-ad83-06c2a9158347";
const EPSILON = 1e-7;

function resource(value: tf.Tensor): tf.Tensor {
  const handle = nativeOp("VarHandleOp", { dtype: "float", shape: value.shape, shared_name: ANONYMOUS });
  runNative("AssignVariableOp", { dtype: "float" }, [handle, value], 0);
  return tf.keep(handle);
}

function read(handle: tf.Tensor): tf.Tensor {
  return nativeOp("ReadVariableOp", { dtype: "float" }, handle);
}

/** Adam on TensorFlow's fused operator, which updates in place: five times faster than TensorFlow.js's own. */
export class Adam {
  readonly #settings: AdamSettings;
  readonly #slots: { name: string; variable: tf.Variable; value: tf.Tensor; first: tf.Tensor; second: tf.Tensor }[];

  /** `moments` continues an earlier run. */
  constructor(parameters: Parameters, settings: AdamSettings, moments?: StoredTensors) {
    this.#settings = settings;
    const trainable = [...parameters.variables].filter(([, variable]) => variable.trainable);
    this.#slots = trainable.map(([name, variable]) => {
      const moment = (kind: string): tf.Tensor => {
        const saved = moments?.get(`${kind}/${name}`);
        return tf.tidy(() => resource(saved ? tf.tensor(saved.values, saved.shape) : tf.zerosLike(variable)));
      };
      return { name, variable, value: resource(variable), first: moment("first"), second: moment("second") };
    });
  }

  /** Takes step number `step`, counted from 1, and returns the loss before it. */
  minimize(loss: () => tf.Scalar, step: number, learningRate: number): number {
    const { beta1, beta2 } = this.#settings;
    return tf.tidy(() => {
      const { value, grads } = tf.variableGrads(
        loss,
        this.#slots.map(({ variable }) => variable),
      );
      const scalars = [beta1 ** step, beta2 ** step, learningRate, beta1, beta2, EPSILON].map((each) =>
        tf.scalar(each),
      );
      for (const slot of this.#slots) {
        const gradient = grads[slot.variable.name];
        if (!gradient) continue;
        runNative("ResourceApplyAdam", { T: "float" }, [slot.value, slot.first, slot.second, ...scalars, gradient], 0);
        slot.variable.assign(read(slot.value));
      }
      return value.dataSync()[0] as number;
    });
  }

  moments(): StoredTensors {
    const moments: StoredTensors = new Map();
    for (const { name, first, second } of this.#slots) {
      tf.tidy(() => void moments.set(`first/${name}`, stored(read(first))).set(`second/${name}`, stored(read(second))));
    }
    return moments;
  }

  [Symbol.dispose](): void {
    tf.dispose(this.#slots.flatMap(({ value, first, second }) => [value, first, second]));
  }
}
