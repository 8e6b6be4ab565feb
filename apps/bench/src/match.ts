import { join } from "node:path";
import { cacheFolder } from "@claims/cache";
import { at, type Candidate, type ClaimToVerify, type TaskOptions, textKey } from "@claims/core";
import {
  loadMatchQueries,
  loadPolitiFact,
  loadPolitiFactTranscripts,
  loadSnopes,
  type MatchQuery,
} from "@claims/datasets";
import { meanAveragePrecision, type Ranking } from "@claims/eval";
import { type IncomingRecord, Library } from "@claims/library";
import { parseDay } from "@claims/readers/dates";
import { claimAt, contextOf, dateIn, documentOf } from "./matching/transcripts.ts";
import { type Benchmark, section } from "./results.ts";
import { scoreTable } from "./score-table.ts";
import { part } from "./subset.ts";

export type MatchSet = "snopes" | "politifact";
export interface SplitOption {
  /** Score the data that thresholds and weights were chosen on, instead of the test data. */
  tuning?: boolean;
}

const TOP = 5;
const SUBSET = { queries: 80, others: 800 };
const PUBLISHED = { snopes: 0.945, politifact: 0.441 };

export async function snopesRecords(options: TaskOptions): Promise<IncomingRecord[]> {
  return (await loadSnopes(options)).map(({ id, claim, title, subtitle, date }) => ({
    id,
    entry: { kind: "fact-check", quote: claim, title, date: parseDay(date) },
    body: subtitle,
  }));
}

/** A benchmark's library. It is kept in the cache, so it is indexed only once. */
export async function benchmarkLibrary(set: MatchSet, options: TaskOptions): Promise<Library> {
  const library = new Library(join(cacheFolder(), "benchmarks", `${set}.sqlite`), { create: true });
  await (set === "snopes" ? library.addRecords(set, await snopesRecords(options), options) : library.add(set, options));
  return library;
}

/** The fact-checks with these ids, among a few hundred others. Articles are left out, to keep it quick. */
export async function subsetLibrary(set: MatchSet, ids: readonly string[], options: TaskOptions): Promise<Library> {
  const all =
    set === "snopes"
      ? await snopesRecords(options)
      : (await loadPolitiFact(options)).map(
          ({ id, claim, title, speaker }): IncomingRecord => ({
            id,
            entry: { kind: "fact-check", quote: claim, title, claimant: speaker },
          }),
        );
  const gold = new Set<string | undefined>(ids);
  const library = new Library(":memory:");
  await library.addRecords(
    set,
    [...all.filter(({ id }) => gold.has(id)), ...part(all, SUBSET.others, { subset: true })],
    options,
  );
  return library;
}

/** A tweet ends with its author's handle and its date, which the library would read. */
export const wordsAlone = ({ text }: MatchQuery): ClaimToVerify => ({ text: text.replace(/\(@\w+\)[\w ,]+$/, "") });

/** Each sentence with its date, and with its speaker and neighbours where its transcript is at hand. */
async function asSpoken(queries: readonly MatchQuery[], options: TaskOptions): Promise<ClaimToVerify[]> {
  const speeches = (await loadPolitiFactTranscripts(options)).map(documentOf);
  return queries.map(({ id, text }) => {
    const date = dateIn(id);
    const speech = speeches.find((each) => each.date === date);
    const sentence = speech?.sentences.find((each) => textKey(each.text) === textKey(text));
    return speech && sentence ? claimAt(speech, sentence.index) : { text, date };
  });
}

function matching(set: MatchSet, title: string): Benchmark<SplitOption> {
  const name = `match.${set}`;
  return {
    name,
    async run(options) {
      const all = await loadMatchQueries(set, options.tuning ? "dev" : "test", options);
      const queries = part(all, SUBSET.queries, options);
      const answers = queries.flatMap(({ gold }) => gold);
      using library = await (options.subset ? subsetLibrary(set, answers, options) : benchmarkLibrary(set, options));
      const search = (claims: ClaimToVerify[]): Promise<Candidate[][]> =>
        library.search(
          claims.map(({ text }) => text),
          4 * TOP,
          { ...options, contexts: claims.map(contextOf) },
        );
      const rankings = (found: Candidate[][]): Ranking[] =>
        queries.map(({ gold }, index) => ({
          hits: at(found, index).map(({ id }) => gold.includes(id)),
          relevant: gold.length,
        }));
      const byWords = await search(queries.map(wordsAlone));
      const byCosine = byWords.map((found) => found.toSorted((a, b) => b.similarity - a.similarity));
      const inPlace = await search(set === "snopes" ? queries : await asSpoken(queries, options));
      const rows = [
        { name: `${name}.cosine`, label: "the best 20, by cosine alone", items: rankings(byCosine) },
        { name, label: "Claims, from the words alone", items: rankings(byWords) },
        { name: `${name}.in-context`, label: "Claims, with the date and any context", items: rankings(inPlace) },
      ];
      const metric = {
        name: "map5",
        label: "MAP@5",
        of: (some: readonly Ranking[]) => meanAveragePrecision(some, TOP),
      };
      const { figures, table } = scoreTable(rows, [metric], options.tuning ? [] : [["best published", PUBLISHED[set]]]);
      return {
        figures,
        markdown: section(title, `${queries.length} queries. A random order scores under 0.001.`, table),
      };
    },
  };
}

export const MATCH_BENCHMARKS: Benchmark<SplitOption>[] = [
  matching("snopes", "Snopes 2021"),
  matching("politifact", "PolitiFact 2021"),
];
