import { fileURLToPath } from "node:url";
import { at, type ClaimToVerify, seededRandom, shuffled } from "@claims/core";
import { loadPolitiFact } from "@claims/datasets";
import { type IncomingRecord, Library } from "@claims/library";
import { parseRecords, readText } from "@claims/readers";
import { parseDate } from "@claims/readers/dates";
import { DefaultVerifier } from "@claims/verify";
import type { SplitOption } from "../match.ts";
import { type Benchmark, type BenchmarkOptions, markdownTable, section } from "../results.ts";
import { ALTERATIONS } from "./alterations.ts";
import { share } from "./shares.ts";

/** A claim, and the library entry that it was made from. */
type Probe = ClaimToVerify & { id: string };

const LIBRARY_SIZE = 1000;
const ALTERED_OF_EACH_KIND = 100;
/** The trivial rule: relay the nearest fact-check's rating from this cosine up. */
export const BASELINE_COSINE = 0.85;

async function probes(
  options: BenchmarkOptions & SplitOption,
): Promise<{ records: IncomingRecord[]; groups: Record<string, Probe[]> }> {
  const divisor = options.subset ? 5 : 1;
  const ownHalf = <Item>(items: Item[]): Item[] => items.filter((_, index) => index % 2 === (options.tuning ? 0 : 1));
  const articles = ownHalf(shuffled(await loadPolitiFact(options), seededRandom(0))).slice(0, LIBRARY_SIZE / divisor);
  const repeats = articles.map(
    ({ id, claim, speaker, stated }): Probe => ({ id, text: claim, speaker, date: parseDate(stated) }),
  );
  const file = fileURLToPath(new URL("../data/paraphrases.tsv", import.meta.url));
  const pairs = ownHalf(parseRecords(await readText(file), file, { claim: ["claim"], paraphrase: ["paraphrase"] }));
  const worded = (field: "claim" | "paraphrase"): Probe[] =>
    pairs.map(({ place, fields }) => ({ id: place, text: String(fields[field]), speaker: "Lane", date: "2026-01-01" }));
  const altered = Object.entries(ALTERATIONS).map(([kind, alter]): [string, Probe[]] => [
    `altered.${kind}`,
    repeats
      .flatMap((repeat) => (alter(repeat.text) === repeat.text ? [] : [{ ...repeat, text: alter(repeat.text) }]))
      .slice(0, ALTERED_OF_EACH_KIND / divisor),
  ]);
  return {
    records: [...repeats, ...worded("claim")].map(({ id, text, speaker, date }) => ({
      id,
      entry: { kind: "fact-check", quote: text, claimant: speaker, claimDate: date },
    })),
    groups: { verbatim: repeats, paraphrase: worded("paraphrase"), ...Object.fromEntries(altered) },
  };
}

export const relaying: Benchmark<SplitOption> = {
  name: "verify.relay",
  async run(options) {
    const { records, groups } = await probes(options);
    const library = new Library(":memory:");
    await library.addRecords("sample", records, options);
    const verifier = new DefaultVerifier(library);
    const results: { kind: string; ours: boolean[]; baseline: boolean[] }[] = [];
    for (const [kind, claims] of Object.entries(groups)) {
      const verdicts = await verifier.verify(claims, options);
      const nearest = await library.search(
        claims.map(({ text }) => text),
        8,
        { roughly: true },
      );
      results.push({
        kind,
        ours: claims.map((claim, index) =>
          at(verdicts, index).evidence.some(({ id, relation }) => id === claim.id && relation === "same"),
        ),
        baseline: claims.map((claim, index) =>
          at(nearest, index).some(({ id, similarity }) => id === claim.id && similarity >= BASELINE_COSINE),
        ),
      });
    }
    verifier.dispose();
    const altered = results.filter(({ kind }) => kind.startsWith("altered"));
    const rows = [
      ...results,
      {
        kind: "altered.all",
        ours: altered.flatMap(({ ours }) => ours),
        baseline: altered.flatMap(({ baseline }) => baseline),
      },
    ].map(({ kind, ours, baseline }) => ({
      kind,
      count: ours.length,
      shares: [share(`${this.name}.${kind}`, ours), share(`${this.name}.${kind}.baseline`, baseline)],
    }));
    const table = markdownTable(
      ["claims", "n", "Claims", `cosine from ${BASELINE_COSINE}`],
      rows.map(({ kind, count, shares }) => [kind, count, ...shares.map(({ cell }) => cell)]),
    );
    return {
      figures: rows.flatMap(({ shares }) => shares.map(({ figure }) => figure)),
      markdown: section(
        "Claims that get their original's rating",
        "Same speaker and date. The paraphrases are model-written.",
        table,
      ),
    };
  },
};
