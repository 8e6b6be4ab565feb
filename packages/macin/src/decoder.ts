import { at, bestFirst, range, sum } from "@claims/core";
import { type Parameters, tf } from "@claims/tensor";
import { batchNorm, convolution, dense, type TrainingPass } from "./layers.ts";
import { repeatingLstm } from "./lstm.ts";
import type { Packing } from "./packing.ts";
import { type Architecture, HEADS, type Variant, VOCABULARY_SIZE } from "./presets.ts";
import type { Batch } from "./ranker.ts";

export interface TrainingBatch extends Batch {
  /** Each headline's words, numbered. */
  words: number[][];
}

export interface DecoderSizes {
  variant: Variant;
  dimensions: number;
  /** How many of the vocabulary's 20,000 places the training headlines fill. */
  usedWords: number;
}

type Loss = (input: tf.Tensor, batch: TrainingBatch, training?: TrainingPass) => tf.Scalar;

const SUMMARY_LAYERS = 4;

/** [sentences, 2048] to [articles, 512]. */
function summary(parameters: Parameters, { kernel, width }: Architecture) {
  const inputNorm = batchNorm(parameters, "summary.input-norm", HEADS * width);
  const layers = range(SUMMARY_LAYERS).map((layer) =>
    convolution(parameters, `summary.${layer}`, layer === 0 ? HEADS * width : width, width, kernel, 2),
  );
  const outputNorm = batchNorm(parameters, "summary.output-norm", width);
  return (sentences: tf.Tensor, packing: Packing, training?: TrainingPass): tf.Tensor => {
    const x = layers.reduce(
      (rows, halve, layer) => halve(rows, packing.strided(2 ** layer), training),
      inputNorm(sentences, training),
    );
    return packing.strided(2 ** SUMMARY_LAYERS).average(outputNorm(x, training));
  };
}

/** HV: the mean squared error of a generated headline vector. */
function vectorLoss(parameters: Parameters, { width, vectorHidden }: Architecture, dimensions: number): Loss {
  const hidden = dense(parameters, "vector.hidden", width, vectorHidden);
  const norm = batchNorm(parameters, "vector.norm", vectorHidden);
  const output = dense(parameters, "vector.output", vectorHidden, dimensions);
  return (articles, { headlines }, training) =>
    tf.mean(tf.squaredDifference(output(norm(tf.relu(hidden(articles)), training)), headlines));
}

/** OHWV: the cross-entropy of generated headline words. */
function wordLoss(parameters: Parameters, { width, lstm }: Architecture, usedWords: number): Loss {
  const directions = range(lstm.directions).map((direction) =>
    repeatingLstm(parameters, `words.lstm.${direction}`, width, lstm.units),
  );
  const norm = batchNorm(parameters, "words.norm", lstm.directions * lstm.units);
  // Places that no headline fills all get the same gradient. Started alike they stay alike, so one column stands for
  // them all, counted as many times in the softmax.
  const columns = Math.min(usedWords + 1, VOCABULARY_SIZE);
  const logCounts = range(columns).map((column) => (column < usedWords ? 0 : Math.log(VOCABULARY_SIZE - usedWords)));
  const output = dense(parameters, "words.output", lstm.directions * lstm.units, columns);
  return (articles, { words }, training) => {
    const order = bestFirst(words.map(({ length }) => length));
    const headlines = order.map((article) => at(words, article));
    const active = at(headlines, 0).map((_, step) => headlines.filter(({ length }) => length > step).length);
    const places = active.flatMap((rows, step) =>
      headlines.slice(0, rows).map((headline, row) => ({ headline, row, step })),
    );
    const mirrored = places.map(({ headline, row, step }) => sum(active.slice(0, headline.length - 1 - step)) + row);
    const states = directions.map((run, direction) => {
      const forwards = run(tf.gather(articles, order), active); // [words, 1024]
      return direction === 0 ? forwards : tf.gather(forwards, mirrored);
    });
    const logits = tf.add(output(norm(tf.concat(states, 1), training)), logCounts); // [words, columns]
    const targets = tf.oneHot(
      places.map(({ headline, step }) => at(headline, step)),
      columns,
    );
    return tf.losses.softmaxCrossEntropy(targets, logits);
  };
}

/** The rest of Figure 2: generates the headline from the cross-attended sentences. Only training needs it. */
export function decoder(
  parameters: Parameters,
  architecture: Architecture,
  { variant, dimensions, usedWords }: DecoderSizes,
): Loss {
  const summarise = summary(parameters, architecture);
  const losses = [
    ...(variant === "ohwv" ? [] : [vectorLoss(parameters, architecture, dimensions)]),
    ...(variant === "hv" ? [] : [wordLoss(parameters, architecture, usedWords)]),
  ];
  return (sentences, batch, training) => {
    const articles = summarise(sentences, batch.packing, training);
    return tf.addN(losses.map((loss) => loss(articles, batch, training)));
  };
}
