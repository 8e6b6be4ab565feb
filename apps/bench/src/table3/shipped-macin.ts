import { formatEstimate } from "@claims/eval";
import { loadDetector } from "@claims/pipeline";
import { type Benchmark, markdownTable, section } from "../results.ts";
import { loadEvaluation } from "./evaluation.ts";
import { asMethod } from "./own-rows.ts";
import { type ArticleScore, articleScores, chanceScores, estimate } from "./scores.ts";

const TARGETS = [
  ["dnf", "f1"],
  ["cdc-containment", "precision"],
] as const;

/** The one row of Table 3 that needs neither word vectors nor training. */
export const shippedMacin: Benchmark = {
  name: "table3.macin-encoder",
  async run(options) {
    const evaluation = await loadEvaluation(undefined, options);
    const { scorer, dispose } = asMethod(await loadDetector("macin", { onProgress: options.onProgress }));
    const hits = await evaluation.hits(scorer).finally(dispose);
    const rows = TARGETS.map(([measure, metric]) => {
      const of = (articles: ArticleScore[]) => estimate(articles, metric);
      return {
        name: `${this.name}.${measure}.${metric}`,
        own: of(articleScores(evaluation, [hits], measure)),
        chance: of(chanceScores(evaluation, measure)),
      };
    });
    return {
      figures: rows.map(({ name, own }) => ({ name, ...own })),
      markdown: section(
        "MA-CIN's encoder preset",
        markdownTable(
          ["", "ours", "chance"],
          rows.map(({ name, own, chance }) => [name, formatEstimate(own), formatEstimate(chance)]),
        ),
      ),
    };
  },
};
