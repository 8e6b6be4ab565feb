import { formatEstimate, pairedTest } from "@claims/eval";
import { type Figure, joinResults, markdownTable, type Results, section } from "../results.ts";
import { type Evaluation, MEASURES, type Measure } from "./evaluation.ts";
import type { Row } from "./rows.ts";
import { chanceScores, estimate, METRICS, overall } from "./scores.ts";

export const TITLES: Record<Measure, string> = {
  dnf: "DNF Eval",
  "cdc-containment": "CDC Eval, by containment",
  "cdc-cosine": "CDC Eval, by the paper's cosine rule",
};

/** The paper's CDC figures were all made by its cosine rule. */
export function publishedFor({ published }: Row, measure: Measure): number[] {
  return published?.[measure === "dnf" ? "dnf" : "cdc"] ?? [];
}

function table(rows: Row[], measure: Measure, evaluation: Evaluation): Results {
  const figures: Figure[] = [];
  const body = rows.map((row) => {
    const published = publishedFor(row, measure);
    const quoted = [row.label, row.training ?? "", published.map((value) => value.toFixed(2)).join(" / ")];
    const articles = row.scores?.(measure);
    if (!articles) return quoted;
    const name = `table3.${row.name}.${measure}`;
    const own = METRICS.map((metric, index) => ({
      name: `${name}.${metric}`,
      ...estimate(articles, metric),
      paper: published[index],
      steps: row.steps,
    }));
    const gain = pairedTest(articles, chanceScores(evaluation, measure), (some) => overall(some).f1);
    figures.push(...own, { name: `${name}.f1-over-chance`, ...gain });
    const signed = (value: number): string => `${value < 0 ? "−" : "+"}${Math.abs(value).toFixed(2)}`;
    return [
      ...quoted,
      ...own.map((figure) => formatEstimate(figure, 2)),
      row.name === "chance" ? "" : `${signed(gain.value)} (${signed(gain.low)} to ${signed(gain.high)})`,
    ];
  });
  const paper = measure === "cdc-containment" ? "paper P / R / F1 (its own rule)" : "paper P / R / F1";
  return {
    figures,
    markdown: section(
      TITLES[measure],
      markdownTable(["top five by", "training", paper, "precision", "recall", "F1", "F1 over chance"], body),
    ),
  };
}

export function tables(rows: Row[], evaluation: Evaluation): Results {
  return joinResults(MEASURES.map((measure) => table(rows, measure, evaluation)));
}
