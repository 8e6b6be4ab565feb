import { at, range } from "@claims/core";
import { type Parameters, splitRows, tf } from "@claims/tensor";
import { type Convolution, convolution, dense, type Layer } from "./layers.ts";
import type { Attended, Batch } from "./ranker.ts";

const PLACE_FEATURES = 5;
const LONGEST_STORY = 40;
const HIDDEN = 16;
const SELF_ATTENTION_SHARPNESS = 8;
/** The starting factor on cosines, as a logarithm. */
const LOG_SHARPNESS = 3;

/** [sentences, 5]: where each sentence stands, how long it is, and how long its article is. */
function placeFeatures({ packing, wordCounts }: Batch): tf.Tensor {
  const places = packing.lengths.flatMap((length) => {
    // A news story leads with its point and a long reference article does not, so place counts for less with length.
    const weight = Math.min(1, LONGEST_STORY / length) ** 2;
    return range(length).map((index) =>
      [1 / (1 + index), Math.log1p(index) / 3 - 1, index / length - 0.5, 1].map((value) => weight * value),
    );
  });
  return tf.tensor(places.map((place, row) => [...place, Math.log1p(at(wordCounts, row)) - 3]));
}

/**
 * The `encoder` preset. In the paper's network the decoder sees every sentence whatever the attention does, so nothing
 * makes attention point anywhere. Here it is the only way through: the network bets on the sentences that carry the
 * headline, and must tell the article's own headline from others by those sentences alone.
 */
export class EncoderRanker {
  readonly #local: Convolution;
  readonly #output: Layer;
  readonly #logSharpness: tf.Tensor;
  readonly #cueWeight: number;

  constructor(parameters: Parameters, cueWeight = 0) {
    this.#cueWeight = cueWeight;
    this.#local = convolution(parameters, "prior.local", PLACE_FEATURES + 2, HIDDEN, 3);
    this.#output = dense(parameters, "prior.output", HIDDEN, 1);
    this.#logSharpness = parameters.constant("cross.log-sharpness", [], LOG_SHARPNESS);
  }

  /** Each sentence's log-odds of carrying the headline, judged without the headline. */
  #prior(batch: Batch): { prior: tf.Tensor; selfAttention: tf.Tensor[] } {
    const { packing, sentences } = batch;
    const selfAttention = splitRows(sentences, [...packing.lengths]).map((article) =>
      tf.softmax(tf.mul(tf.matMul(article, article, false, true), SELF_ATTENTION_SHARPNESS)),
    );
    const received = tf.reshape(tf.concat(selfAttention.map((weights) => tf.log(tf.sum(weights, 0)))), [-1, 1]);
    const centre = packing.average(sentences);
    const centrality = tf.sum(tf.mul(sentences, packing.spread(tf.div(centre, tf.norm(centre, 2, 1, true)))), 1, true);
    const features = tf.concat([placeFeatures(batch), received, tf.sub(tf.mul(centrality, 4), 2)], 1);
    return { prior: tf.reshape(this.#output(this.#local(features, packing)), [-1]), selfAttention };
  }

  attend(batch: Batch): Attended {
    const { prior, selfAttention } = this.#prior(batch);
    const cosines = tf.sum(tf.mul(batch.sentences, batch.packing.spread(batch.headlines)), 1);
    const cued = this.#cueWeight ? tf.add(cosines, tf.mul(batch.claimCues, this.#cueWeight)) : cosines;
    return { relevance: tf.add(prior, tf.mul(cued, tf.exp(this.#logSharpness))), selfAttention };
  }

  /** How badly each article picks its own headline out of the batch's, with its sentences weighted by the prior. */
  loss(batch: Batch): tf.Scalar {
    const { packing, sentences, headlines } = batch;
    const weights = tf.softmax(tf.add(packing.mask(), this.#prior(batch).prior)); // [articles, sentences]
    // Cosines are taken less 1, so that the exponential cannot overflow.
    const matches = tf.exp(tf.mul(tf.sub(tf.matMul(sentences, headlines, false, true), 1), tf.exp(this.#logSharpness)));
    const likelihoods = tf.matMul(weights, matches); // [articles, headlines]
    // Articles may share a headline, and then each copy is right.
    const isOwn = tf.tensor(
      tf
        .matMul(headlines, headlines, false, true)
        .dataSync<"float32">()
        .map((cosine) => Number(cosine > 0.999)),
      likelihoods.shape,
    );
    return tf.mean(tf.sub(tf.log(tf.sum(likelihoods, 1)), tf.log(tf.sum(tf.mul(likelihoods, isOwn), 1))));
  }
}
