import { fileURLToPath } from "node:url";
import { at, type ClaimToVerify } from "@claims/core";
import { Library } from "@claims/library";
import { readText } from "@claims/readers";
import { DefaultVerifier } from "@claims/verify";
import type { SplitOption } from "../match.ts";
import { type Benchmark, markdownTable, section } from "../results.ts";
import { part } from "../subset.ts";
import { BASELINE_COSINE } from "./relaying.ts";
import { share } from "./shares.ts";

interface RatingCase extends ClaimToVerify {
  factCheck: Record<"claim" | "rating" | "claimant" | "date", string>;
  expect: "rated" | "shown" | "unrated";
}

interface Outcome extends Pick<RatingCase, "expect"> {
  isRated: boolean;
  isShown: boolean;
}

const SUBSET_SIZE = 60;
const MEASURES: { name: string; title: string; cases: RatingCase["expect"][]; holds(outcome: Outcome): boolean }[] = [
  {
    name: "wrong",
    title: "must get no rating, and got one",
    cases: ["unrated", "shown"],
    holds: ({ isRated }) => isRated,
  },
  { name: "rated", title: "true repeats that got the rating", cases: ["rated"], holds: ({ isRated }) => isRated },
  {
    name: "shown",
    title: "stale or altered, and shown with no label",
    cases: ["shown"],
    holds: ({ isRated, isShown }) => isShown && !isRated,
  },
];

async function loadCases(isTuning: boolean | undefined): Promise<RatingCase[]> {
  const file = new URL(`../data/rating-cases/${isTuning ? "development" : "held-out"}.jsonl`, import.meta.url);
  return (await readText(fileURLToPath(file)))
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
}

export const ratingCases: Benchmark<SplitOption> = {
  name: "verify.ratings",
  async run(options) {
    const library = new Library(":memory:");
    using verifier = new DefaultVerifier(library);
    const ours: Outcome[] = [];
    const baseline: Outcome[] = [];
    const cases = part(await loadCases(options.tuning), SUBSET_SIZE, options);
    for (const { factCheck, expect, text, surroundings, speaker, date } of cases) {
      const { claim: quote, ...entry } = factCheck;
      await library.addRecords("case", [{ entry: { kind: "fact-check", quote, ...entry } }]);
      const { label, evidence } = at(
        await verifier.verify([{ text, surroundings, speaker, date }], { signal: options.signal }),
        0,
      );
      ours.push({
        expect,
        isRated: label !== "unverified",
        isShown: evidence.some(({ relation }) => relation !== "related"),
      });
      const isNear = at(await library.search([text], 1), 0).some(({ similarity }) => similarity >= BASELINE_COSINE);
      baseline.push({ expect, isRated: isNear, isShown: isNear });
      library.remove("case");
      options.onProgress?.({ task: "Verifying", done: ours.length, total: cases.length, unit: "cases" });
    }
    const rows = MEASURES.map(({ name, title, cases, holds }) => {
      const outcomesOf = (all: Outcome[]): boolean[] => all.filter(({ expect }) => cases.includes(expect)).map(holds);
      const shares = [
        share(`${this.name}.${name}`, outcomesOf(ours)),
        share(`${this.name}.${name}.baseline`, outcomesOf(baseline)),
      ];
      return { title, count: outcomesOf(ours).length, shares };
    });
    return {
      figures: rows.flatMap(({ shares }) => shares.map(({ figure }) => figure)),
      markdown: section(
        "Ratings on look-alikes and true repeats",
        "Each case is a claim, with its speaker and date, against a library of one fact-check. The cases are model-written and model-labelled.",
        markdownTable(
          ["cases", "n", "Claims", `cosine from ${BASELINE_COSINE}`],
          rows.map(({ title, count, shares }) => [title, count, ...shares.map(({ cell }) => cell)]),
        ),
      ),
    };
  },
};
