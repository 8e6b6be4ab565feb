import { Parameters, type tf } from "@claims/tensor";
import { type DecoderSizes, decoder, type TrainingBatch } from "./decoder.ts";
import { EncoderRanker } from "./encoder-ranker.ts";
import type { TrainingPass } from "./layers.ts";
import type { Architecture } from "./presets.ts";
import { Ranker } from "./ranker.ts";

export interface Network {
  parameters: Parameters;
  ranker: Ranker | EncoderRanker;
  loss(batch: TrainingBatch, training?: TrainingPass): tf.Scalar;
}

/** The whole of MA-CIN, as it is trained. */
export function createNetwork(architecture: Architecture, sizes: DecoderSizes, seed: number): Network {
  const parameters = new Parameters({ seed });
  const ranker = new Ranker(parameters, architecture, sizes.dimensions);
  const headlineLoss = decoder(parameters, architecture, sizes);
  return {
    parameters,
    ranker,
    loss: (batch, training) =>
      headlineLoss(ranker.crossAttend(ranker.encode(batch, training), batch.packing), batch, training),
  };
}

export function createEncoderNetwork(seed: number): Network {
  const parameters = new Parameters({ seed });
  const ranker = new EncoderRanker(parameters);
  return { parameters, ranker, loss: (batch) => ranker.loss(batch) };
}
