import type { Detector, LabelledSentence, TaskOptions } from "@claims/core";
import { loadCheckThat2022Tweets, loadCheckThat2024, loadClef2019 } from "@claims/datasets";
import { binaryScores, meanAveragePrecision, type Outcome, type Ranking } from "@claims/eval";
import { loadDetector } from "@claims/pipeline";
import { lengthDetector, randomDetector } from "./baselines.ts";
import { outcomesOf, rankingOf } from "./labelled-scores.ts";
import { nameSwap } from "./name-swap.ts";
import { nonClaims } from "./non-claims.ts";
import { type Benchmark, type BenchmarkOptions, section } from "./results.ts";
import { type Metric, type ScoreRow, scoreTable } from "./score-table.ts";

const DETECTORS = ["kmeans", "tfidf", "fast", "accurate"];

async function rowsByDetector<Item>(
  name: string,
  itemsOf: (detector: Detector) => Promise<Item[]>,
  { model, ...options }: BenchmarkOptions,
): Promise<ScoreRow<Item>[]> {
  const rows: ScoreRow<Item>[] = [];
  for (const each of [randomDetector(), lengthDetector, ...DETECTORS]) {
    const detector =
      typeof each === "string"
        ? await loadDetector(each, { ...options, model: /fast|accurate/.test(each) ? model : undefined })
        : each;
    rows.push({ name: `${name}.${detector.name}`, label: detector.name, items: await itemsOf(detector) });
    detector.dispose?.();
  }
  return rows;
}

const clef2019: Benchmark = {
  name: "detect.clef2019",
  async run(options) {
    const transcripts = await loadClef2019("test", options);
    const rankings = async (detector: Detector): Promise<Ranking[]> => {
      const all: Ranking[] = [];
      for (const { sentences } of transcripts) all.push(await rankingOf(detector, sentences));
      return all;
    };
    const rows = await rowsByDetector(this.name, rankings, options);
    const { figures, table } = scoreTable(
      rows,
      [{ name: "map", label: "MAP", of: meanAveragePrecision }],
      [["best published", 0.182]],
    );
    return { figures, markdown: section("CLEF-2019 test", "Intervals are over the 7 transcripts.", table) };
  },
};

const BINARY_METRICS = (["precision", "recall", "f1"] as const).map(
  (name): Metric<Outcome<boolean>> => ({
    name,
    label: name === "f1" ? "F1" : name,
    of: (some) => binaryScores(some)[name],
  }),
);

function classification(
  name: string,
  title: string,
  load: (options: TaskOptions) => Promise<LabelledSentence[]>,
  publishedF1?: number,
): Benchmark {
  return {
    name,
    async run(options) {
      const sentences = await load(options);
      const rows = await rowsByDetector(name, (detector) => outcomesOf(detector, sentences), options);
      const { figures, table } = scoreTable(
        rows,
        BINARY_METRICS,
        publishedF1 ? [["best published", "", "", publishedF1]] : [],
      );
      const note = `Each detector at its own threshold; "length" calls everything check-worthy. Intervals are over the ${sentences.length} texts.`;
      return { figures, markdown: section(title, note, table) };
    },
  };
}

export const DETECT_BENCHMARKS: Benchmark[] = [
  clef2019,
  classification(
    "detect.checkthat2024",
    "CheckThat! 2024 test",
    (options) => loadCheckThat2024("test", options),
    0.802,
  ),
  nameSwap,
  nonClaims,
  // Last, since only those who have the tweets can run it.
  classification("detect.tweets", "CheckThat! 2022 tweets, dev-test", (options) =>
    loadCheckThat2022Tweets("dev_test", options),
  ),
];
