import { countEach, range, seededRandom } from "@claims/core";
import { dot } from "@claims/embeddings";
import { bestRate } from "../speed/speed-benchmark.ts";

/** Runs a second of a fixed mix of text handling and arithmetic. Rates divided by it compare, roughly, across machines. */
export function referenceRate(): Promise<number> {
  const random = seededRandom(0);
  const text = range(100_000)
    .map(() => Math.floor(random() * 20_000).toString(36))
    .join(" ");
  const vector = Float32Array.from(range(4096), random);
  return bestRate(1, async () => [countEach(text.match(/\w+/g) ?? []), range(2000).map(() => dot(vector, vector))], 10);
}
