import { type Random, seededRandom } from "@claims/core";
import { tf } from "@claims/tensor";

const OFFSETS = 2 ** 18;

/** Dropout of one half. `tf.dropout` draws each number in JavaScript; this cuts its masks from a strip drawn once. */
export class Dropout {
  #strip: tf.Tensor | undefined;

  apply(x: tf.Tensor, random: Random): tf.Tensor {
    if (!this.#strip || this.#strip.size < x.size + OFFSETS) {
      this.#strip?.dispose();
      // A longer strip begins with the same values, so a mask does not depend on the batches before it.
      const draw = seededRandom(0);
      this.#strip = tf.keep(tf.tensor1d(new Float32Array(2 * x.size + OFFSETS).map(() => (draw() < 0.5 ? 0 : 2))));
    }
    return tf.mul(x, tf.reshape(tf.slice(this.#strip, Math.floor(random() * OFFSETS), x.size), x.shape));
  }

  dispose(): void {
    this.#strip?.dispose();
  }
}
