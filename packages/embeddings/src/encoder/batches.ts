import { setImmediate } from "node:timers/promises";
import { at } from "@claims/core";
import type { OnnxSession, Tokens } from "./onnx-session.ts";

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

/** Runs together what several callers ask for in one turn of the event loop, such as a server's short requests. */
export function shared(
  session: OnnxSession,
  batching: Batching,
): (inputs: readonly Tokens[]) => Promise<Float32Array[]> {
  let turn: { inputs: Tokens[]; outputs: Promise<Map<Tokens, Float32Array>> } | undefined;

  async function runTurn(inputs: Tokens[]): Promise<Map<Tokens, Float32Array>> {
    await setImmediate();
    turn = undefined;
    const outputs = new Map<Tokens, Float32Array>();
    for (const batch of batchesOf(inputs, batching)) {
      for (const [place, output] of (await session.run(batch)).entries()) outputs.set(at(batch, place), output);
    }
    return outputs;
  }

  return async (own) => {
    if (!turn) {
      const inputs: Tokens[] = [];
      turn = { inputs, outputs: runTurn(inputs) };
    }
    turn.inputs.push(...own);
    const outputs = await turn.outputs;
    return own.map((input) => outputs.get(input) as Float32Array);
  };
}
