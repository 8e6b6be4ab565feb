import { join } from "node:path";
import { cacheFolder } from "@claims/cache";
import { at, type TaskOptions } from "@claims/core";
import { loadMatchQueries, loadPolitiFact, loadSnopes } from "@claims/datasets";
import { meanAveragePrecision, type Ranking } from "@claims/eval";
import { type IncomingRecord, Library } from "@claims/library";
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
  return (await loadSnopes(options)).map(({ id, claim, title, subtitle }) => ({
    id,
    entry: { kind: "fact-check", quote: claim, title },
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
          ({ id, claim, title }): IncomingRecord => ({ id, entry: { kind: "fact-check", quote: claim, title } }),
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

function matching(set: MatchSet, title: string): Benchmark<SplitOption> {
  const name = `match.${set}`;
  return {
    name,
    async run(options) {
      const queries = part(
        await loadMatchQueries(set, options.tuning ? "dev" : "test", options),
        SUBSET.queries,
        options,
      );
      const library = await (options.subset
        ? subsetLibrary(
            set,
            queries.flatMap(({ gold }) => gold),
            options,
          )
        : benchmarkLibrary(set, options));
      const found = await library
        .search(
          queries.map(({ text }) => text),
          4 * TOP,
          options,
        )
        .finally(() => library.dispose());
      const rankings = (order: (all: (typeof found)[number]) => (typeof found)[number]): Ranking[] =>
        queries.map(({ gold }, index) => ({
          hits: order(at(found, index)).map(({ id }) => gold.includes(id)),
          relevant: gold.length,
        }));
      const rows = [
        {
          name: `${name}.cosine`,
          label: "the best 20, by cosine alone",
          items: rankings((all) => all.toSorted((a, b) => b.similarity - a.similarity)),
        },
        { name, label: "Claims", items: rankings((all) => all) },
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
