import { existsSync } from "node:fs";
import { ModelError } from "@claims/core";
import { type ModelFormat, readModelFile, writeModelFile } from "@claims/core/files";
import * as v from "valibot";
import type { StoredTensors } from "./parameters.ts";

export interface CheckpointOptions {
  path: string;
  /** A digest of the data and settings. A checkpoint of any other run is refused. */
  run: string;
  everySeconds?: number;
  /** Also save after the last step, for a run that has long work left after training. */
  atEnd?: boolean;
}

/** Everything that a run needs to go on exactly as it would have. */
export interface TrainingState {
  step: number;
  validations: { step: number; loss: number }[];
  weights: StoredTensors;
  moments: StoredTensors;
  /** The weights at the lowest validation loss. Empty unless the run stops early. */
  best: StoredTensors;
}

const GROUPS = ["weights", "moments", "best"] as const;

const FORMAT: ModelFormat<Pick<TrainingState, "step" | "validations"> & { run: string }> = {
  name: "claims-checkpoint",
  version: 1,
  settings: v.object({
    run: v.string(),
    step: v.number(),
    validations: v.array(v.object({ step: v.number(), loss: v.number() })),
  }),
};

export function writeCheckpoint({ path, run }: CheckpointOptions, state: TrainingState): Promise<void> {
  const tensors = new Map(
    GROUPS.flatMap((group) => [...state[group]].map(([name, tensor]) => [`${group}/${name}`, tensor] as const)),
  );
  return writeModelFile(path, FORMAT, { settings: { run, step: state.step, validations: state.validations }, tensors });
}

export async function readCheckpoint({ path, run }: CheckpointOptions): Promise<TrainingState | undefined> {
  if (!existsSync(path)) return undefined;
  const { settings, tensors } = await readModelFile(path, FORMAT);
  if (settings.run !== run) {
    throw new ModelError(path, "is from a run with other data or settings; repeat that command, or delete the file");
  }
  const group = (prefix: (typeof GROUPS)[number]): StoredTensors =>
    new Map(
      [...tensors].flatMap(([name, tensor]) =>
        name.startsWith(`${prefix}/`) ? [[name.slice(prefix.length + 1), tensor]] : [],
      ),
    );
  return { ...settings, weights: group("weights"), moments: group("moments"), best: group("best") };
}
