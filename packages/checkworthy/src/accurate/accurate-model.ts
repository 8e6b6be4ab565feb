import { type ModelFormat, readModelFile, type StoredModel, writeModelFile } from "@claims/core/files";
import * as v from "valibot";
import { type Calibration, StoredCalibration } from "../calibration.ts";

export interface AccurateSettings {
  /** The hub model that the adapter belongs to, as "id@revision". */
  base: string;
  /** How many of its layers are used. */
  layers: number;
  calibration: Calibration;
  /** A fast model, and how far below its border a sentence must fall to be spared the encoder. */
  screen: { model: unknown; margin: number };
}

/** Its tensors are the adapter's `NAME.down` and `NAME.up`, with `heads.weights` [dimensions, 2] and `heads.bias` [2]. */
export type AccurateModel = StoredModel<AccurateSettings>;

const FORMAT: ModelFormat<AccurateSettings> = {
  name: "claims-accurate",
  version: 1,
  settings: v.object({
    base: v.string(),
    layers: v.number(),
    calibration: StoredCalibration,
    screen: v.object({ model: v.unknown(), margin: v.number() }),
  }),
};

export function readAccurateModel(path: string): Promise<AccurateModel & { sha256: string }> {
  return readModelFile(path, FORMAT);
}

export function writeAccurateModel(path: string, model: AccurateModel): Promise<void> {
  return writeModelFile(path, FORMAT, model);
}
