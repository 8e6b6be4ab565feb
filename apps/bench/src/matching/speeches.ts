import { at, type Document, type TaskOptions, type Verifier } from "@claims/core";
import { type JudgedCheck, loadJudgedSpeeches } from "@claims/datasets";
import type { Library } from "@claims/library";
import { type CheckOptions, check, loadDetector, loadVerifier } from "@claims/pipeline";
import { benchmarkLibrary, type SplitOption, subsetLibrary } from "../match.ts";
import { type Benchmark, markdownTable, section } from "../results.ts";
import { share } from "../verdicts/shares.ts";
import { documentOf } from "./transcripts.ts";

/** For each sentence of a speech, the ids of the checks that are shown, best first. */
type Method = (speech: Document) => Promise<string[][]>;

interface Outcome {
  judged: JudgedCheck[];
  shown: string[];
}

/** The design and the threshold were chosen on these. The other two speeches are the test. */
const TUNING = /Fox_Friends|NorthDakota/;
const MOST_SHOWN = 3;
const BASELINE = { cosine: 0.6, candidates: 8 };
const ON_THE_POINT = ["agree", "disagree", "discuss"];

const METRICS: Record<string, { label: string; of(outcome: Outcome): boolean[] }> = {
  found: {
    label: "Settled sentences found",
    of({ judged, shown }) {
      const settling = judged.filter(({ settles }) => settles);
      return settling.length === 0 ? [] : [settling.some(({ id }) => shown.includes(id))];
    },
  },
  flagged: { label: "Sentences with a check shown", of: ({ shown }) => [shown.length > 0] },
  relevant: {
    label: "Judged pairs on the point",
    of: ({ judged, shown }) =>
      judged.filter(({ id }) => shown.includes(id)).map(({ stance }) => ON_THE_POINT.includes(stance)),
  },
};

function byCosine(library: Library, options: TaskOptions): Method {
  return async ({ sentences }) => {
    const found = await library.search(
      sentences.map(({ text }) => text),
      BASELINE.candidates,
      {
        ...options,
        roughly: true,
        contexts: sentences.map(() => ({ statements: [], surroundings: { before: [], after: [] } })),
      },
    );
    return found.map((candidates) =>
      candidates
        .filter(({ similarity }) => similarity >= BASELINE.cosine)
        .sort((a, b) => b.similarity - a.similarity)
        .map(({ id }) => id),
    );
  };
}

function byChecking(options: CheckOptions & { verifier: Verifier }): Method {
  return async (speech) => {
    const shown = speech.sentences.map((): string[] => []);
    for (const { index, verdict } of (await check(speech, options)).claims)
      shown[index] = verdict.evidence.filter(({ relation }) => relation !== "related").map(({ id }) => id);
    return shown;
  };
}

function anonymous(speech: Document): Document {
  const sentences = speech.sentences.map((sentence) => ({ ...sentence, speaker: null }));
  return { ...speech, date: null, sentences };
}

export const speeches: Benchmark<SplitOption> = {
  name: "speeches",
  async run({ tuning, subset, signal, onProgress }) {
    const options = { signal, onProgress };
    const chosen = (await loadJudgedSpeeches(options))
      .filter(({ name }) => TUNING.test(name) === Boolean(tuning || subset))
      .slice(0, subset ? 1 : undefined);
    const judgedIds = chosen.flatMap(({ sentences }) => sentences.flatMap(({ checks }) => checks.map(({ id }) => id)));
    using library = await (subset
      ? subsetLibrary("politifact", judgedIds, options)
      : benchmarkLibrary("politifact", options));
    using verifier = await loadVerifier("default", { library });
    using detector = await loadDetector(undefined, options);
    const everySentence = byChecking({ ...options, verifier, detector, all: true });
    const methods: [name: string, label: string, Method][] = [
      ["cosine", `A cosine of ${BASELINE.cosine} or more`, byCosine(library, options)],
      ["all", "Claims, every sentence", everySentence],
      ["check-worthy", "Claims, check-worthy sentences", byChecking({ ...options, verifier, detector })],
      ["anonymous", "Every sentence, no speaker or date", (speech) => everySentence(anonymous(speech))],
    ];
    const rows = [];
    for (const [name, label, method] of methods.filter(([name]) => !subset || name === "all")) {
      const outcomes: Outcome[] = [];
      for (const speech of chosen) {
        const shown = await method(documentOf(speech));
        for (const [index, { checks }] of speech.sentences.entries())
          outcomes.push({ judged: checks, shown: at(shown, index).slice(0, MOST_SHOWN) });
      }
      const shares = Object.entries(METRICS).map(([metric, { of }]) =>
        share(`speeches.${name}.${metric}`, outcomes.flatMap(of)),
      );
      rows.push({ label, shares });
    }
    const [settled, sentences] = at(rows, 0).shares.map(({ figure }) => figure.n);
    return {
      figures: rows.flatMap(({ shares }) => shares.map(({ figure }) => figure)),
      markdown: section(
        "Whole speeches",
        `${chosen.map(({ name }) => name).join(" and ")}: ${sentences} sentences, of which a check settles ${settled}.`,
        markdownTable(
          ["", ...Object.values(METRICS).map(({ label }) => label)],
          rows.map(({ label, shares }) => [label, ...shares.map(({ cell }) => cell)]),
        ),
      ),
    };
  },
};
