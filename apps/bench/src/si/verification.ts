import { at, TRUTH_LABELS, type TruthLabel } from "@claims/core";
import { loadLiarPlus } from "@claims/datasets";
import { folds, formatEstimate, type Outcome, proportion } from "@claims/eval";
import {
  ExplanationPicker,
  fitThresholds,
  labelFor,
  PAPER_THRESHOLDS,
  sentimentDifference,
  type Thresholds,
} from "@claims/verify-sentiment";
import { outcomesOf } from "../labelled-scores.ts";
import { type Benchmark, joinResults, markdownTable, type Results, section } from "../results.ts";
import { type ScoreRow, scoreTable } from "../score-table.ts";
import { type Debate, loadSiData, type SiData } from "./debates.ts";
import { alwaysMajority, paperMetrics } from "./metrics.ts";

interface Measured {
  difference: number;
  label: TruthLabel;
}

type Row = ScoreRow<Outcome<TruthLabel>>;

/** `byLabel` is in the order true, half-true, false. */
const PAPER = {
  first: { tables: "3 and 4", scores: [0.64705, 0.745, 0.647, 0.6264], byLabel: [0.75, 0.333, 0.88] },
  second: { tables: "5 and 6", scores: [0.625, 0.6705, 0.625, 0.6125], byLabel: [0.5, 0.333, 0.777] },
};

function judged(claims: readonly Measured[], thresholds: Thresholds = PAPER_THRESHOLDS): Outcome<TruthLabel>[] {
  return claims.map(({ difference, label }) => ({ gold: label, predicted: labelFor(difference, thresholds) }));
}

function halfTrueAsFalse({ name, label, items }: Row): Row {
  const merge = (each: TruthLabel): TruthLabel => (each === "true" ? each : "false");
  return {
    name: `${name}.two-labels`,
    label,
    items: items.map(({ gold, predicted }) => ({ gold: merge(gold), predicted: merge(predicted) })),
  };
}

function tables(title: string, note: string, rows: Row[], paper?: { scores: number[]; byLabel: number[] }): Results {
  const overall = scoreTable(rows, paperMetrics(TRUTH_LABELS), paper && [["paper", ...paper.scores]]);
  const twoLabels = scoreTable(rows.map(halfTrueAsFalse), paperMetrics(TRUTH_LABELS));
  const byLabel = rows.map(({ name, items }) =>
    TRUTH_LABELS.map((label) => {
      const own = items.filter(({ gold }) => gold === label);
      return {
        name: `${name}.recall-${label}`,
        ...proportion(own.filter(({ predicted }) => predicted === label).length, own.length),
        n: own.length,
      };
    }),
  );
  const byLabelRows = byLabel.map((figures, row) => [
    at(rows, row).label,
    ...figures.map((figure) => (figure.n ? formatEstimate(figure) : "none")),
  ]);
  return {
    figures: [...overall.figures, ...byLabel.flat(), ...twoLabels.figures],
    markdown: section(
      title,
      note,
      overall.table,
      "The share of each label's claims that got it:",
      markdownTable(["", ...TRUTH_LABELS], [...(paper ? [["paper", ...paper.byLabel]] : []), ...byLabelRows]),
      "With half-true counted as false:",
      twoLabels.table,
    ),
  };
}

async function debateResults(data: SiData, picker: ExplanationPicker, debate: Debate, other: Debate): Promise<Results> {
  const measure = (claims: Debate["claims"]): Measured[] =>
    claims.map(({ sentences, label }) => {
      const said = sentences.map(({ text }) => text).join(" ");
      return { difference: sentimentDifference(said, picker.pick(said)?.explanation.quote ?? ""), label };
    });
  const chain = async (trainedOn: Debate, name: string, label: string): Promise<Row[]> => {
    const outcomes = await outcomesOf(await data.train(trainedOn.sentences), debate.sentences);
    const detected = debate.claims.filter(({ sentences }) =>
      sentences.some(({ line }) => at(outcomes, line - 1).predicted),
    );
    const items = judged(measure(detected));
    const described = `${label}: ${items.length} claims found`;
    return [
      { name, label: described, items },
      ...(items.length > 0
        ? [{ name: `${name}-majority`, label: "the majority label of those", items: alwaysMajority(items) }]
        : []),
    ];
  };
  const claims = measure(debate.claims);
  const rows: Row[] = [
    { name: "paper-thresholds", label: "the paper's thresholds", items: judged(claims) },
    { name: "training", label: "thresholds fitted on this debate", items: judged(claims, fitThresholds(claims)) },
    {
      name: "cross-validated",
      label: "fitted, 4-fold cross-validation",
      items: folds(claims, 4, { stratifyBy: ({ label }) => label }).flatMap(({ training, heldOut }) =>
        judged(heldOut, fitThresholds(training)),
      ),
    },
    {
      name: "other-debate",
      label: "fitted on the other debate",
      items: judged(claims, fitThresholds(measure(other.claims))),
    },
    { name: "majority", label: "always the majority label", items: alwaysMajority(judged(claims)) },
    ...(await chain(debate, "chain-training", "chain, trained on this debate")),
    ...(await chain(other, "chain-other-debate", "chain, trained on the other")),
  ].map((row) => ({ ...row, name: `si.verification.${debate.name}.${row.name}` }));
  const note = `${claims.length} claims, with PolitiFact's articles as explanations. A chain verifies, with the paper's thresholds, the claims that the detector found.`;
  return tables(
    `Tables ${PAPER[debate.name].tables}: verification in the ${debate.name} debate`,
    note,
    rows,
    PAPER[debate.name],
  );
}

export const verification: Benchmark = {
  name: "si.verification",
  async run(options) {
    const data = await loadSiData(options);
    const picker = new ExplanationPicker(data.explanations);
    const parts: Results[] = [];
    for (const [debate, other] of data.pairs) parts.push(await debateResults(data, picker, debate, other));
    return joinResults(parts);
  },
};

export const liarPlus: Benchmark = {
  name: "si.liar-plus",
  async run(options) {
    const measure = async (split: "validation" | "test"): Promise<Measured[]> =>
      (await loadLiarPlus(split, options)).flatMap(({ claim, explanation, label }) =>
        explanation ? [{ difference: sentimentDifference(claim, explanation), label }] : [],
      );
    const claims = await measure("test");
    const rows: Row[] = [
      { name: "si.liar-plus.paper-thresholds", label: "the paper's thresholds", items: judged(claims) },
      {
        name: "si.liar-plus.fitted",
        label: "fitted on the validation set",
        items: judged(claims, fitThresholds(await measure("validation"))),
      },
      { name: "si.liar-plus.majority", label: "always the majority label", items: alwaysMajority(judged(claims)) },
    ];
    return tables("The verifier on LIAR-PLUS test", `${claims.length} claims, each with its own explanation.`, rows);
  },
};
