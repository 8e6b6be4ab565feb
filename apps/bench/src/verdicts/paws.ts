import { mapAhead, words } from "@claims/core";
import { loadPaws } from "@claims/datasets";
import { DefaultVerifier } from "@claims/verify";
import type { SplitOption } from "../match.ts";
import { type Benchmark, markdownTable, section } from "../results.ts";
import { part } from "../subset.ts";
import { share } from "./shares.ts";

const SUBSET_SIZE = 300;
const PAIRS_AHEAD = 256;

const bagOf = (text: string): string => words(text).sort().join();

export const paws: Benchmark<SplitOption> = {
  name: "verify.paws",
  async run(options) {
    const pairs = part(await loadPaws({ ...options, split: options.tuning ? "dev" : "test" }), SUBSET_SIZE, options);
    using verifier = new DefaultVerifier();
    const judged = await Array.fromAsync(
      mapAhead(pairs, PAIRS_AHEAD, async ({ first, second, isParaphrase }) => ({
        isParaphrase,
        ours: await verifier.isSameAssertion({ text: first }, { text: second }, { signal: options.signal }),
        baseline: bagOf(first) === bagOf(second),
      })),
    );
    const rows = ["non-paraphrases", "paraphrases"].map((kind) => {
      const own = judged.filter(({ isParaphrase }) => isParaphrase === (kind === "paraphrases"));
      const shares = [
        share(
          `${this.name}.${kind}`,
          own.map(({ ours }) => ours),
        ),
        share(
          `${this.name}.${kind}.baseline`,
          own.map(({ baseline }) => baseline),
        ),
      ];
      return { kind, count: own.length, shares };
    });
    return {
      figures: rows.flatMap(({ shares }) => shares.map(({ figure }) => figure)),
      markdown: section(
        "PAWS: pairs that pass as the same assertion",
        markdownTable(
          ["pairs", "n", "Claims", "the same words in any order"],
          rows.map(({ kind, count, shares }) => [kind, count, ...shares.map(({ cell }) => cell)]),
        ),
      ),
    };
  },
};
