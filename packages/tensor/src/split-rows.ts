import * as tf from "@tensorflow/tfjs-core";

/** `tf.split` along the first axis, which by itself has no gradient when there is just one part. */
export function splitRows(x: tf.Tensor, sizes: number[]): tf.Tensor[] {
  return sizes.length === 1 ? [x] : tf.split(x, sizes);
}
