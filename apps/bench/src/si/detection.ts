import { KmeansDetector } from "@claims/checkworthy-tfidf/kmeans";
import { binaryScores, confusionMatrix, folds, type Outcome } from "@claims/eval";
import { outcomesOf } from "../labelled-scores.ts";
import { type Benchmark, joinResults, markdownTable, type Results, section } from "../results.ts";
import { type Metric, type ScoreRow, scoreTable } from "../score-table.ts";
import { type Debate, loadSiData, type SiData } from "./debates.ts";
import { alwaysMajority, paperMetrics } from "./metrics.ts";

/** The paper prints no counts. These follow from its accuracy and its word that nothing was wrongly called check-worthy. */
const PAPER = {
  first: { table: 1, scores: [0.9865, 0.9866, 0.9864, 0.9842], matrix: [18, 19, 0, 1366] },
  second: { table: 2, scores: [0.99, 0.9901, 0.99, 0.9886], matrix: [16, 13, 0, 1274] },
};
const CELLS = ["found", "missed", "false-alarms", "rightly-passed"];
const CLASS_METRICS = (["precision", "recall", "f1"] as const).map(
  (name): Metric<Outcome<boolean>> => ({
    name: `checkworthy-${name}`,
    label: `check-worthy ${name}`,
    of: (some) => binaryScores(some)[name],
  }),
);

async function settings(
  { train }: SiData,
  { name, sentences }: Debate,
  other: Debate,
): Promise<ScoreRow<Outcome<boolean>>[]> {
  const crossValidated: Outcome<boolean>[] = [];
  for (const { training, heldOut } of folds(sentences, 5, { stratifyBy: ({ checkWorthy }) => checkWorthy })) {
    crossValidated.push(...(await outcomesOf(await train(training), heldOut)));
  }
  return [
    {
      name: "training",
      label: "scored on its training debate",
      items: await outcomesOf(await train(sentences), sentences),
    },
    { name: "cross-validated", label: "5-fold cross-validation", items: crossValidated },
    {
      name: "other-debate",
      label: "trained on the other debate",
      items: await outcomesOf(await train(other.sentences), sentences),
    },
    { name: "kmeans", label: "k-means", items: await outcomesOf(new KmeansDetector(), sentences) },
    { name: "majority", label: "always “no”", items: alwaysMajority(crossValidated) },
  ].map((row) => ({ ...row, name: `si.detection.${name}.${row.name}` }));
}

async function debateResults(data: SiData, debate: Debate, other: Debate): Promise<Results> {
  const paper = PAPER[debate.name];
  const rows = await settings(data, debate, other);
  const overall = scoreTable(rows, paperMetrics([true, false]), [["paper", ...paper.scores]]);
  const ownClass = scoreTable(rows, CLASS_METRICS);
  const matrices = rows.map((row) => ({ ...row, counts: confusionMatrix(row.items, [true, false]).flat() }));
  const counts = matrices.flatMap(({ name, counts }) =>
    counts.map((value, cell) => ({ name: `${name}.${CELLS[cell]}`, value })),
  );
  return {
    figures: [...overall.figures, ...ownClass.figures, ...counts],
    markdown: section(
      `Table ${paper.table}: check-worthiness in the ${debate.name} debate`,
      overall.table,
      ownClass.table,
      `Figure ${paper.table}, the confusion matrix. The paper's row is worked out from its accuracy and its having no false alarm.`,
      markdownTable(
        ["", ...CELLS],
        [["paper", ...paper.matrix], ...matrices.map(({ label, counts }) => [label, ...counts])],
      ),
    ),
  };
}

export const detection: Benchmark = {
  name: "si.detection",
  async run(options) {
    const data = await loadSiData(options);
    const parts: Results[] = [];
    for (const [debate, other] of data.pairs) parts.push(await debateResults(data, debate, other));
    return joinResults(parts);
  },
};
