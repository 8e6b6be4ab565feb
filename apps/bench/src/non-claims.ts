import { fileURLToPath } from "node:url";
import { scoreSentences } from "@claims/core";
import { loadDetector } from "@claims/pipeline";
import { parseRecords, readText } from "@claims/readers";
import { type Benchmark, markdownTable, section } from "./results.ts";
import { share } from "./verdicts/shares.ts";

/** How often sentences that are no claims cross the threshold. None of them is trained on. */
export const nonClaims: Benchmark = {
  name: "detect.non-claims",
  async run(options) {
    const file = fileURLToPath(new URL("../data/non-claims.tsv", import.meta.url));
    const records = parseRecords(await readText(file), file, { kind: ["kind"], text: ["text"] });
    const kinds = [...Map.groupBy(records, ({ fields }) => String(fields.kind))];
    const rows: { name: string; shares: ReturnType<typeof share>[] }[] = [];
    for (const name of ["fast", "accurate"]) {
      using detector = await loadDetector(name, options);
      const shares: ReturnType<typeof share>[] = [];
      for (const [kind, own] of [...kinds, ["all", records] as const]) {
        const scores = await scoreSentences(
          detector,
          own.map(({ fields }) => ({ text: String(fields.text) })),
        );
        shares.push(
          share(
            `${this.name}.${name}.${kind}`,
            scores.map((score) => score >= detector.threshold),
          ),
        );
      }
      rows.push({ name, shares });
    }
    const table = markdownTable(
      ["", ...kinds.map(([kind]) => kind), "all"],
      rows.map(({ name, shares }) => [name, ...shares.map(({ cell }) => cell)]),
    );
    return {
      figures: rows.flatMap(({ shares }) => shares.map(({ figure }) => figure)),
      markdown: section(
        "Sentences that are no claims",
        `The share called check-worthy, of ${records.length} model-written ones. At random it is a half.`,
        table,
      ),
    };
  },
};
