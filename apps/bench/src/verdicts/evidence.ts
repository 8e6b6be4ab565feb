import { at, seededRandom, shuffled, type TaskOptions, type TruthLabel, type Verifier } from "@claims/core";
import {
  type EvidenceCase,
  loadAveritec,
  loadClimateFever,
  loadFeverSymmetric,
  loadFoolMeTwice,
} from "@claims/datasets";
import { majorityLabel } from "@claims/eval";
import { DefaultVerifier } from "@claims/verify";
import { SentimentVerifier } from "@claims/verify-sentiment";
import type { SplitOption } from "../match.ts";
import { type Benchmark, markdownTable, type Results, section } from "../results.ts";
import { part } from "../subset.ts";
import { share } from "./shares.ts";

type Label = TruthLabel | "unverified";
type Load = (options: TaskOptions & SplitOption) => Promise<EvidenceCase[]>;

const SUBSET_SIZE = 100;

/** For each way of answering, the share of claims that it answers and the share of its answers that are right. */
export function answerTable(
  name: string,
  title: string,
  gold: TruthLabel[],
  answers: Record<string, Label[]>,
): Results {
  const majority = majorityLabel(gold);
  const rows = Object.entries<Label[]>({ ...answers, majority: gold.map(() => majority) }).map(([method, labels]) => {
    const right = labels.flatMap((label, index) => (label === "unverified" ? [] : [label === gold[index]]));
    return {
      method,
      shares: [
        share(
          `${name}.${method}.answered`,
          labels.map((label) => label !== "unverified"),
        ),
        share(`${name}.${method}.right`, right),
      ],
    };
  });
  return {
    figures: rows.flatMap(({ shares }) => shares.map(({ figure }) => figure)),
    markdown: section(
      title,
      `${gold.length} claims.`,
      markdownTable(
        ["", "answered", "right"],
        rows.map(({ method, shares }) => [method, ...shares.map(({ cell }) => cell)]),
      ),
    ),
  };
}

async function answer(cases: readonly EvidenceCase[], options: TaskOptions): Promise<Record<string, Label[]>> {
  const claims = cases.map(({ claim, evidence }) => ({ text: claim, evidence: [{ id: "gold", quote: evidence }] }));
  const answers: Record<string, Label[]> = {};
  for (const verifier of [new DefaultVerifier(), new SentimentVerifier()] as Verifier[]) {
    answers[verifier.name] = (await verifier.verify(claims, options)).map(({ label }) => label);
    verifier.dispose?.();
  }
  return answers;
}

function onGoldEvidence(name: string, title: string, load: Load): Benchmark<SplitOption> {
  return {
    name,
    async run(options) {
      const cases = part(await load(options), SUBSET_SIZE, options);
      return answerTable(
        name,
        title,
        cases.map(({ isSupported }) => (isSupported ? "true" : "false")),
        await answer(cases, options),
      );
    },
  };
}

/** Half of the pages are for tuning, and the other half are reported. */
export const foolMeTwiceHalf: Load = async (options) => {
  const cases = await loadFoolMeTwice(options);
  const pages = shuffled([...new Set(cases.map(({ topic }) => topic))], seededRandom(0));
  return cases.filter(({ topic }) => pages.indexOf(topic) % 2 === (options.tuning ? 0 : 1));
};

const unrelated: Benchmark<SplitOption> = {
  name: "verify.unrelated",
  async run(options) {
    const cases = part(await foolMeTwiceHalf(options), SUBSET_SIZE, options);
    const others = shuffled(cases, seededRandom(1));
    const mismatched = cases.flatMap((own, index) =>
      at(others, index).topic === own.topic ? [] : [{ ...own, evidence: at(others, index).evidence }],
    );
    const shares = Object.entries(await answer(mismatched, options)).map(([method, labels]) => ({
      method,
      ...share(
        `${this.name}.${method}.answered`,
        labels.map((label) => label !== "unverified"),
      ),
    }));
    const table = markdownTable(
      ["", "answered"],
      shares.map(({ method, cell }) => [method, cell]),
    );
    return {
      figures: shares.map(({ figure }) => figure),
      markdown: section(
        "Unrelated evidence",
        `${mismatched.length} Fool Me Twice claims, each with another page's evidence.`,
        table,
      ),
    };
  },
};

export const EVIDENCE_BENCHMARKS: Benchmark<SplitOption>[] = [
  onGoldEvidence("verify.fool-me-twice", "Fool Me Twice", foolMeTwiceHalf),
  unrelated,
  onGoldEvidence("verify.fever-symmetric", "FEVER-Symmetric", loadFeverSymmetric),
  onGoldEvidence("verify.climate-fever", "Climate-FEVER", loadClimateFever),
  onGoldEvidence("verify.averitec", "AVeriTeC", loadAveritec),
];
