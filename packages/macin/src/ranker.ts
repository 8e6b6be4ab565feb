import { at, range } from "@claims/core";
import { type Parameters, tf } from "@claims/tensor";
import { AttentionHead } from "./attention-head.ts";
import { batchNorm, type Convolution, convolution, dense, type Layer, type TrainingPass } from "./layers.ts";
import type { Packing } from "./packing.ts";
import { type Architecture, HEADS } from "./presets.ts";

export interface Batch {
  packing: Packing;
  /** [sentences, dimensions] */
  sentences: tf.Tensor;
  /** [articles, dimensions] */
  headlines: tf.Tensor;
  /** For each sentence. */
  wordCounts: number[];
  claimCues: number[];
}

export interface Attended {
  /** [sentences]: what sentences are ranked by. */
  relevance: tf.Tensor;
  /** For a batch of one article, its square of weights from each head. */
  selfAttention: tf.Tensor[];
}

interface Encoding {
  sentences: tf.Tensor;
  headlines: tf.Tensor;
  /** For each head, a square of weights for each of the packing's groups. */
  selfAttention: tf.Tensor[][];
}

/** Figure 2 up to cross-attention, which is all that ranking needs. Shapes are those of the `paper` preset. */
export class Ranker {
  readonly #local: Convolution[];
  readonly #localNorm: Layer;
  readonly #selfHeads: AttentionHead[];
  readonly #merge: Convolution;
  readonly #mergeNorm: Layer;
  readonly #headline: Layer;
  readonly #headlineNorm: Layer;
  readonly #crossHeads: AttentionHead[];

  constructor(parameters: Parameters, { kernel, local, width, inputGate }: Architecture, dimensions: number) {
    const heads = (name: string, channels: number): AttentionHead[] =>
      range(HEADS).map((head) => new AttentionHead(parameters, `${name}.${head}`, channels, inputGate));
    this.#local = local.map((outputs, layer) =>
      convolution(parameters, `local.${layer}`, at([dimensions, ...local], layer), outputs, kernel),
    );
    this.#localNorm = batchNorm(parameters, "local.norm", local[1]);
    this.#selfHeads = heads("self", local[1]);
    this.#merge = convolution(parameters, "merge", HEADS * local[1], width, kernel);
    this.#mergeNorm = batchNorm(parameters, "merge.norm", width);
    this.#headline = dense(parameters, "headline", dimensions, width);
    this.#headlineNorm = batchNorm(parameters, "headline.norm", width);
    this.#crossHeads = heads("cross", width);
  }

  encode({ packing, sentences, headlines }: Batch, training?: TrainingPass): Encoding {
    const convolved = this.#local.reduce((x, layer) => layer(x, packing, training), sentences);
    const local = this.#localNorm(convolved, training); // [sentences, 512]
    const groups = packing.groups();
    const attended = this.#selfHeads.map((head) => head.attendToSelf(local, groups));
    const joined = tf.concat(
      attended.map(({ output }) => output),
      1,
    ); // [sentences, 2048]
    return {
      sentences: this.#mergeNorm(this.#merge(joined, packing, training), training), // [sentences, 512]
      headlines: this.#headlineNorm(tf.relu(this.#headline(headlines)), training), // [articles, 512]
      selfAttention: attended.map(({ weights }) => weights),
    };
  }

  /** Relevance is the sum of the cross-attention heads' logits. */
  attend(batch: Batch): Attended {
    const { headlines, sentences, selfAttention } = this.encode(batch);
    const relevance = tf.addN(this.#crossHeads.map((head) => head.headlineLogits(headlines, sentences, batch.packing)));
    return { relevance, selfAttention: selfAttention.flat() };
  }

  /** [sentences, 2048]: the sentences, made aware of their headline. */
  crossAttend({ headlines, sentences }: Encoding, packing: Packing): tf.Tensor {
    return tf.concat(
      this.#crossHeads.map((head) => head.attendFromHeadline(headlines, sentences, packing)),
      1,
    );
  }
}
