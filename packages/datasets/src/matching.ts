import { type DatasetOptions, openDataset } from "./open-dataset.ts";

export interface MatchQuery {
  id: string;
  text: string;
  /** The ids of the fact-checks that it repeats. */
  gold: string[];
}

type Split = "train" | "dev" | "test";

function files(set: "snopes" | "politifact", split: Split): [queries: string, gold: string] {
  const prefix = `CT2022-Task2${set === "snopes" ? "A" : "B"}-EN`;
  if (split !== "test")
    return [`${prefix}-Train-Dev_Queries.tsv`, `${prefix}-${split === "dev" ? "Dev" : "Train"}_QRELs.tsv`];
  return set === "snopes"
    ? [`${prefix}-Dev-Test_Queries.tsv`, `${prefix}-Dev-Test_QRELs.tsv`]
    : ["queries.tsv", "task2b-test.tsv"];
}

/** CheckThat! 2021 task 2: tweets that Snopes had checked, and spoken sentences that PolitiFact had. */
export async function loadMatchQueries(
  set: "snopes" | "politifact",
  split: Split,
  options?: DatasetOptions,
): Promise<MatchQuery[]> {
  const folder = await openDataset(set, options);
  const [queryFile, goldFile] = files(set, split);
  const gold = Map.groupBy(
    folder.lines(goldFile).map((line) => line.split(/\s+/)),
    ([query]) => query,
  );
  return folder.table<"id" | "text">(queryFile, ["id", "text"]).flatMap(({ id, text }) => {
    const rows = gold.get(id);
    return rows ? [{ id, text, gold: [...new Set(rows.map((row) => String(row[2])))] }] : [];
  });
}
