import { range } from "@claims/core";
import { loadClef2019 } from "@claims/datasets";
import { check, loadDetector } from "@claims/pipeline";
import { documentFromText } from "@claims/readers";
import type { Benchmark } from "../results.ts";
import { postAll } from "./http-client.ts";
import { bestRate } from "./speed-benchmark.ts";
import { timedServer } from "./timed-process.ts";

const CLIENTS = 32;
const [FEW, MANY] = [5000, 20_000];

/** One sentence a request, against the same sentences in one call; and the server's memory after few requests and many. */
export const serverLoad: Benchmark = {
  name: "serve.load",
  async run(options) {
    const texts = (await loadClef2019("test", options)).flatMap(({ sentences }) => sentences.map(({ text }) => text));
    const detector = await loadDetector("accurate", options);
    const batch = await bestRate(
      texts.length,
      () => check(documentFromText(texts.join("\n"), { lines: true }), { detector }),
      2,
    );
    detector.dispose();

    async function serving(count: number): Promise<{ rate: number; peakMb: number }> {
      const requests = range(count).map((index) => ({
        path: "/api/check",
        body: JSON.stringify({ text: texts[index % texts.length] }),
      }));
      const server = await timedServer([]);
      const rate = await bestRate(count, () => postAll(server.url, requests, CLIENTS), 1).finally(server.stop);
      return { rate, peakMb: (await server.ended).peakMb };
    }
    const [few, many] = [await serving(FEW), await serving(MANY)];
    const ratio = many.rate / batch;
    return {
      figures: [
        {
          name: this.name,
          value: many.rate,
          unit: "requests/s",
          batch,
          ratio,
          peakMb: { [FEW]: few.peakMb, [MANY]: many.peakMb },
        },
      ],
      markdown: `- ${this.name}: ${Math.round(many.rate)} requests/s, ${Math.round(100 * ratio)}% of a batch's ${Math.round(batch)}; ${few.peakMb} MB after ${FEW} requests and ${many.peakMb} MB after ${MANY}`,
    };
  },
};
