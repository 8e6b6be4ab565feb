import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { blockOf } from "@claims/core";
import { expect, test } from "vitest";
import { readDocument } from "./read-document.ts";

const sample = (name) => fileURLToPath(new URL(`../samples/documents/${name}`, import.meta.url));

test.for(JSON.parse(readFileSync(sample("expected.json"), "utf8")))(
  "$file: $why",
  async ({ file, has, lacks = [], speakers }) => {
    const document = await readDocument(sample(file));
    const sentences = document.sentences.map((sentence) => ({ ...sentence, text: sentence.text.replace(/\s+/g, " ") }));
    for (const { speaker, ...rest } of has) {
      const named =
        speaker === undefined ? {} : { speaker: speaker && expect.stringMatching(new RegExp(speaker, "i")) };
      expect(sentences).toContainEqual(expect.objectContaining({ ...rest, ...named }));
    }
    for (const unwanted of lacks) expect(sentences.filter(({ text }) => text.includes(unwanted))).toEqual([]);
    if (speakers !== undefined) expect(new Set(sentences.flatMap(({ speaker }) => speaker ?? [])).size).toBe(speakers);
    expect(sentences.filter((sentence) => !(blockOf(document, sentence)?.end >= sentence.end))).toEqual([]);
  },
);
