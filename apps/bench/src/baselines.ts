import { type Detector, seededRandom, words } from "@claims/core";

/** Scores that hold no information. */
export function randomDetector(): Detector {
  const random = seededRandom(0);
  return {
    name: "random",
    version: "1",
    threshold: 0.5,
    score: async ({ sentences }) => sentences.map(() => random()),
  };
}

/** Ranks longer sentences higher, and calls them all check-worthy. */
export const lengthDetector: Detector = {
  name: "length",
  version: "1",
  threshold: 0,
  score: async ({ sentences }) => sentences.map(({ text }) => 1 - 1 / (1 + words(text).length)),
};
