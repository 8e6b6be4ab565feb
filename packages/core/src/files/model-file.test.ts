import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { expect, test } from "vitest";
import { scratchFolder } from "#testing";
import { readModelFile, writeModelFile } from "./model-file.ts";

const format = { name: "example", version: 1, settings: v.object({ word: v.string() }) };
const model = {
  settings: { word: "café" },
  tensors: new Map([["weights", { shape: [2, 2], values: Float32Array.of(1, 2, 3, 4) }]]),
};

async function saved(as = format) {
  const path = join(scratchFolder(), "model.safetensors");
  await writeModelFile(path, as, model);
  return path;
}

test("reads back what it wrote", async () => {
  expect(await readModelFile(await saved(), format)).toMatchObject(model);
});

test("a cut or a changed byte anywhere is an error that names the file", async () => {
  const path = await saved();
  const bytes = readFileSync(path);
  for (let place = 0; place < bytes.length; place++) {
    for (const damaged of [bytes.subarray(0, place), bytes.with(place, bytes[place] ^ 0x41)]) {
      writeFileSync(path, damaged);
      await expect(readModelFile(path, format)).rejects.toMatchObject({ name: "ModelError", source: path });
    }
  }
});

test("refuses another format and a later version by name", async () => {
  await expect(readModelFile(await saved({ ...format, name: "other" }), format)).rejects.toThrow(
    "holds other, not example",
  );
  await expect(readModelFile(await saved({ ...format, version: 2 }), format)).rejects.toThrow("upgrade Claims");
});
