import { at, mean, range } from "@claims/core";
import { bootstrap, type Estimate, type PrecisionRecall, precisionAt, recallAt, withF1 } from "@claims/eval";
import { type Evaluation, type Hits, type Measure, TOP } from "./evaluation.ts";

export type ArticleScore = Pick<PrecisionRecall, "precision" | "recall">;
export const METRICS = ["precision", "recall", "f1"] as const;

/** Each article's precision and recall at five, averaged over runs. */
export function articleScores(evaluation: Evaluation, runs: readonly Hits[], measure: Measure): ArticleScore[] {
  const rankings = runs.map((hits) => evaluation.rankings(hits, measure));
  return range(evaluation.gold[measure].length).map((article) => ({
    precision: mean(rankings.map((run) => precisionAt(at(run, article), TOP))),
    recall: mean(rankings.map((run) => recallAt(at(run, article), TOP))),
  }));
}

/** The expected scores of a random order. */
export function chanceScores(evaluation: Evaluation, measure: Measure): ArticleScore[] {
  return evaluation.gold[measure].map(({ isHit, relevant }) => {
    const hits = Math.min(TOP, isHit.length) * mean(isHit.map(Number));
    return { precision: hits / TOP, recall: hits / relevant };
  });
}

/** As in the paper, F1 is the harmonic mean of the average precision and the average recall. */
export function overall(articles: readonly ArticleScore[]): PrecisionRecall {
  return withF1(mean(articles.map(({ precision }) => precision)), mean(articles.map(({ recall }) => recall)));
}

export function estimate(articles: readonly ArticleScore[], metric: keyof PrecisionRecall): Estimate {
  return bootstrap(articles, (some) => overall(some)[metric]);
}
