import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Tokenizer } from "@huggingface/tokenizers";
import * as fc from "fast-check";
import { expect, test } from "vitest";
import { MINILM } from "./known-models.ts";
import { modelFolder } from "./model-folder.ts";
import { loadTokenizer } from "./tokenizer.ts";

test("remembering words changes no token", async () => {
  const folder = await modelFolder(MINILM);
  const settings = JSON.parse(readFileSync(join(folder, "tokenizer.json"), "utf8"));
  const [ours, plain] = [
    await loadTokenizer(folder),
    new Tokenizer({ ...settings, padding: null, truncation: null }, {}),
  ];
  const piece = fc.oneof(
    fc.string({ unit: "binary", maxLength: 3 }),
    fc.constantFrom(" ", "  ", "\n", "Rents", "don't", "$4.5", "Éclair", "\u0301", "[SEP]", "北京", "ΟΔΟΣ"),
  );
  await fc.assert(
    fc.asyncProperty(fc.array(piece, { maxLength: 12 }), async (pieces) => {
      expect(ours.windows(pieces.join(""), 256)).toEqual([plain.encode(pieces.join("")).ids]);
    }),
    { seed: 1, numRuns: 500 },
  );
});
