import { at, range } from "@claims/core";
import { type BertCheckpoint, type BertOps, bertStates, linearNames } from "@claims/embeddings/encoder";
import { type Parameters, splitRows, tf } from "@claims/tensor";

const RANK = 16;

/** Texts as token ids. Those in one group are of one length, so nothing is padded. */
export type Groups = number[][][];

/** BERT with frozen weights, a low-rank adapter (Hu et al. 2021) on every linear layer, and the two heads. */
export class AdaptedBert {
  readonly #checkpoint: BertCheckpoint;
  readonly #layers: number;
  readonly #frozen = new Map<string, tf.Tensor>();
  readonly #adapters: Map<string, { down: tf.Tensor; up: tf.Tensor }>;
  readonly #heads: { weights: tf.Tensor; bias: tf.Tensor };

  constructor(parameters: Parameters, checkpoint: BertCheckpoint, layers: number) {
    this.#checkpoint = checkpoint;
    this.#layers = layers;
    this.#adapters = new Map(
      linearNames(layers).map((name) => {
        const { shape } = checkpoint.weight(`${name}.weight`);
        return [
          name,
          {
            down: parameters.matrix(`${name}.down`, at(shape, 1), RANK),
            up: parameters.constant(`${name}.up`, [RANK, at(shape, 0)], 0),
          },
        ];
      }),
    );
    this.#heads = {
      weights: parameters.matrix("heads.weights", checkpoint.config.hidden_size, 2, 0.01),
      bias: parameters.constant("heads.bias", [2], -1),
    };
  }

  #weight(name: string): tf.Tensor {
    const { values, shape } = this.#checkpoint.weight(name);
    const tensor = this.#frozen.get(name) ?? tf.keep(tf.tensor(values, shape));
    this.#frozen.set(name, tensor);
    return tensor;
  }

  #ops(groups: Groups, byGroup: (x: tf.Tensor) => tf.Tensor[]): BertOps<tf.Tensor> {
    const { hidden_size: width, num_attention_heads: heads, layer_norm_eps } = this.#checkpoint.config;
    const lookUp = (table: string, rows: number[]): tf.Tensor =>
      tf.gather(this.#weight(`embeddings.${table}_embeddings.weight`), rows);
    // [tokens, width] to [texts, heads, length, width / heads] for each group.
    const byHead = (x: tf.Tensor): tf.Tensor[] =>
      byGroup(x).map((group) =>
        tf.transpose(tf.reshape(group, [...group.shape.slice(0, 2), heads, width / heads]), [0, 2, 1, 3]),
      );
    return {
      embed: () => {
        const positions = groups.flat().flatMap((ids) => range(ids.length));
        return tf.add(tf.add(lookUp("word", groups.flat(2)), lookUp("position", positions)), lookUp("token_type", [0]));
      },
      linear: (name, x) => {
        const { down, up } = this.#adapters.get(name) as { down: tf.Tensor; up: tf.Tensor };
        const frozen = tf.add(tf.matMul(x, this.#weight(`${name}.weight`), false, true), this.#weight(`${name}.bias`));
        return tf.add(frozen, tf.matMul(tf.matMul(x, down), up));
      },
      layerNorm: (name, x) => {
        const centred = tf.sub(x, tf.mean(x, 1, true));
        const normalised = tf.mul(centred, tf.rsqrt(tf.add(tf.mean(tf.square(centred), 1, true), layer_norm_eps)));
        return tf.add(tf.mul(normalised, this.#weight(`${name}.weight`)), this.#weight(`${name}.bias`));
      },
      attention: (query, key, value) => {
        const [keys, values] = [byHead(key), byHead(value)];
        const attended = byHead(tf.mul(query, Math.sqrt(heads / width))).map((queries, group) =>
          tf.matMul(tf.softmax(tf.matMul(queries, at(keys, group), false, true)), at(values, group)),
        );
        return tf.concat(attended.map((group) => tf.reshape(tf.transpose(group, [0, 2, 1, 3]), [-1, width])));
      },
      gelu: (x) => tf.mul(x, tf.add(tf.mul(tf.erf(tf.mul(x, Math.SQRT1_2)), 0.5), 0.5)),
      add: tf.add,
    };
  }

  /** [texts, 2]: the log-odds of `claim` and `picked`. */
  judge(groups: Groups): tf.Tensor {
    const sizes = groups.map((texts) => texts.flat().length);
    const byGroup = (x: tf.Tensor): tf.Tensor[] =>
      splitRows(x, sizes).map((rows, group) => tf.reshape(rows, [at(groups, group).length, -1, at(x.shape, 1)]));
    const pooled = tf.concat(
      byGroup(bertStates(this.#ops(groups, byGroup), this.#layers)).map((states) => tf.mean(states, 1)),
    );
    const normalised = tf.mul(pooled, tf.rsqrt(tf.mean(tf.square(pooled), 1, true)));
    return tf.add(tf.matMul(normalised, this.#heads.weights), this.#heads.bias);
  }

  dispose(): void {
    tf.dispose([...this.#frozen.values()]);
  }
}
