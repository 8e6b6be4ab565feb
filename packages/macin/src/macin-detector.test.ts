import { bestFirst, documentFromSentences } from "@claims/core";
import { expect, test } from "vitest";
import { MacinDetector, MacinModel } from "./index.ts";

test("the shipped model ranks by meaning, with no training", async () => {
  const detector = new MacinDetector(await MacinModel.load());
  const sentences = [
    "It rained on Tuesday.",
    "A heron stood by the water.",
    "Tenants now pay a third more for a flat than in 2022.",
    "The bakery opens at six.",
  ];
  const scores = await detector.score(documentFromSentences(sentences, { headline: "Rents are soaring" }));
  detector.dispose();
  expect(bestFirst(scores)[0]).toBe(2);
});
