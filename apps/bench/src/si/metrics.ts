import { classificationScores, majorityLabel, type Outcome } from "@claims/eval";
import type { Metric } from "../score-table.ts";

/** The paper's four columns. Its precision, recall and F-score are weighted by class. */
export function paperMetrics<Label>(labels: readonly Label[]): Metric<Outcome<Label>>[] {
  const weighted = (["precision", "recall", "f1"] as const).map(
    (name): Metric<Outcome<Label>> => ({
      name,
      label: `weighted ${name}`,
      of: (some) => classificationScores(some, labels).weighted[name],
    }),
  );
  return [
    { name: "accuracy", label: "accuracy", of: (some) => classificationScores(some, labels).accuracy },
    ...weighted,
  ];
}

/** The same items, all given their commonest gold label. */
export function alwaysMajority<Label>(outcomes: readonly Outcome<Label>[]): Outcome<Label>[] {
  const predicted = majorityLabel(outcomes.map(({ gold }) => gold));
  return outcomes.map(({ gold }) => ({ gold, predicted }));
}
