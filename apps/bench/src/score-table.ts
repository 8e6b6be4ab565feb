import { bootstrap, formatEstimate } from "@claims/eval";
import { type Figure, markdownTable } from "./results.ts";

export interface ScoreRow<Item> {
  /** The figures' names begin with it. */
  name: string;
  label: string;
  items: readonly Item[];
}

export interface Metric<Item> {
  name: string;
  label: string;
  of(items: readonly Item[]): number;
}

/** Every metric of every row, each with a bootstrap interval over the row's items. `published` rows come first. */
export function scoreTable<Item>(
  rows: ScoreRow<Item>[],
  metrics: Metric<Item>[],
  published: (string | number)[][] = [],
): { figures: Figure[]; table: string } {
  const scored = rows.map(({ name, label, items }) => ({
    label,
    figures: metrics.map((metric) => ({
      name: `${name}.${metric.name}`,
      ...bootstrap(items, metric.of),
      n: items.length,
    })),
  }));
  const body = scored.map(({ label, figures }) => [label, ...figures.map((figure) => formatEstimate(figure))]);
  return {
    figures: scored.flatMap(({ figures }) => figures),
    table: markdownTable(["", ...metrics.map(({ label }) => label)], [...published, ...body]),
  };
}
