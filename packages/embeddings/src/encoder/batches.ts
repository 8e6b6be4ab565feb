import { at } from "@claims/core";
import type { Tokens } from "./feeds.ts";

const BATCH_TOKENS = 512;
/** Attention pads a batch's texts to the longest. */
const PADDED_TOKENS = 768;

/** What a model can read at once: texts of any lengths, texts of one length, or one text. */
export type Batching = "mixed" | "alike" | "single";

/** The inputs from shortest to longest, in batches. */
export function batchesOf<Input extends Tokens>(inputs: readonly Input[], batching: Batching): Input[][] {
  const batches: Input[][] = [];
  let tokens = 0;
  for (const input of inputs.toSorted((a, b) => a.ids.length - b.ids.length)) {
    const [open, { length }] = [batches.at(-1), input.ids];
    const mayJoin =
      open &&
      batching !== "single" &&
      (batching === "mixed" ? (open.length + 1) * length <= PADDED_TOKENS : at(open, 0).ids.length === length);
    if (mayJoin && tokens < BATCH_TOKENS) open.push(input);
    else {
      batches.push([input]);
      tokens = 0;
    }
    tokens += length;
  }
  return batches;
}
