import { at, range } from "@claims/core";
import { PAPER_STEPS, untrainedMacin } from "@claims/macin";
import { cellsOf, type Experiment, readCell, SCHEDULES, type Schedule } from "./cells.ts";
import type { ArticleScorer, Hits, Measure } from "./evaluation.ts";
import { PAPER_LEVY, PAPER_MACIN, PAPER_SPACY, type Published } from "./paper.ts";
import { cosineToHeadline, firstSentences, tfidfCosine } from "./scorers.ts";
import { type ArticleScore, articleScores, chanceScores } from "./scores.ts";

export interface Row {
  name: string;
  label: string;
  /** How it was trained and how many runs were averaged: "100 of 8,000 steps, 5×". */
  training?: string;
  steps?: number;
  published?: Published;
  /** Absent for a row that is only quoted, or has not been run. */
  scores?: (measure: Measure) => ArticleScore[];
}

export async function baselineRows({ evaluation, embedder, preset }: Experiment, schedule: Schedule): Promise<Row[]> {
  const scored = async (scorer: ArticleScorer): Promise<Row["scores"]> => {
    const hits = await evaluation.hits(scorer);
    return (measure) => articleScores(evaluation, [hits], measure);
  };
  const untrained: Hits[] = [];
  for (const seed of range(schedule.folds)) {
    using model = await untrainedMacin(embedder, preset, seed);
    untrained.push(await evaluation.hits((articles) => model.relevance(articles)));
  }
  return [
    { name: "chance", label: "chance", scores: (measure) => chanceScores(evaluation, measure) },
    { name: "first-five", label: "first five sentences", scores: await scored(firstSentences) },
    {
      name: "vector-cosine",
      label: "word-vector cosine (spaCy baseline)",
      published: PAPER_SPACY,
      scores: await scored(cosineToHeadline(embedder)),
    },
    { name: "tfidf-cosine", label: "Tf-Idf cosine", scores: await scored(tfidfCosine) },
    { name: "levy", label: "Levy et al. 2014", published: PAPER_LEVY },
    {
      name: "untrained",
      label: "untrained MA-CIN",
      training: `0 steps, ${untrained.length}×`,
      scores: (measure) => articleScores(evaluation, untrained, measure),
    },
  ];
}

/** A row for each training set and variant, from the folds that have finished. */
export async function macinRows(experiment: Experiment, schedule: Schedule): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [name, cells] of Map.groupBy(cellsOf(schedule), ({ set, variant }) => `${set}.${variant}`)) {
    const { set, variant, steps } = at(cells, 0);
    const runs = (await Promise.all(cells.map((cell) => readCell(experiment, cell)))).flatMap((result) =>
      result ? [result.hits] : [],
    );
    rows.push({
      name,
      label: `${set.toUpperCase()}, ${variant === "combined" ? "Combined" : variant.toUpperCase()}`,
      training: `${steps.toLocaleString("en")} of ${PAPER_STEPS.toLocaleString("en")} steps, ${runs.length}×`,
      steps,
      published: PAPER_MACIN[set][variant],
      scores: runs.length > 0 ? (measure) => articleScores(experiment.evaluation, runs, measure) : undefined,
    });
  }
  return rows;
}

/** The rows of the long schedule that have finished. */
export async function longRows(experiment: Experiment): Promise<Row[]> {
  return (await macinRows(experiment, SCHEDULES.long))
    .filter(({ scores }) => scores)
    .map((row) => ({ ...row, name: `long.${row.name}`, label: `${row.label}, long run` }));
}
