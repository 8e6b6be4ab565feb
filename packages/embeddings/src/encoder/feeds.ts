import { at, range } from "@claims/core";

export interface Tokens {
  ids: number[];
  /** Which text of a pair each token is from. By default the first. */
  types?: number[];
}

/** A model's inputs by name, each as rows of whole numbers. */
export type Feeds = Record<string, number[][]>;

export const typesOf = ({ ids, types }: Tokens): number[] => types ?? ids.map(() => 0);

/** A row for each text, as most ONNX files expect. The texts must be of one length. */
export function plainFeeds(inputs: readonly Tokens[]): Feeds {
  return {
    input_ids: inputs.map(({ ids }) => ids),
    token_type_ids: inputs.map(typesOf),
    attention_mask: inputs.map(({ ids }) => ids.map(() => 1)),
  };
}

export const PACKED_INPUTS: string[] = [
  "input_ids",
  "token_type_ids",
  "position_ids",
  "padded",
  "packed",
  "attention_mask",
];

/**
 * All tokens in one row, so that the linear layers spend nothing on padding. Attention needs a row for each text:
 * `padded` says where each of its cells is in the one row, and `packed` leads back.
 */
export function packedFeeds(inputs: readonly Tokens[]): Feeds {
  const lengths = inputs.map(({ ids }) => ids.length);
  const places = range(Math.max(...lengths));
  let end = 0;
  const starts = lengths.map((length) => {
    end += length;
    return end - length;
  });
  return {
    input_ids: [inputs.flatMap(({ ids }) => ids)],
    token_type_ids: [inputs.flatMap(typesOf)],
    position_ids: [lengths.flatMap(range)],
    padded: lengths.map((length, text) => places.map((place) => at(starts, text) + Math.min(place, length - 1))),
    packed: [lengths.flatMap((length, text) => range(length).map((place) => text * places.length + place))],
    attention_mask: lengths.map((length) => places.map((place) => Number(place < length))),
  };
}
