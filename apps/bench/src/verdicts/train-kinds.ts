import type { TaskOptions } from "@claims/core";
import { trainSentenceKinds } from "@claims/verify/train";
import { markdownTable } from "../results.ts";
import { share } from "./shares.ts";

const THRESHOLDS = [0.65, 0.75, 0.93];

/** Trains the verifier's two sentence models, and gives a table of what they flag under cross-validation. */
export async function trainKinds(output: string, options: TaskOptions): Promise<string> {
  const rows = [...(await trainSentenceKinds(output, options))].flatMap(([kind, scores]) =>
    THRESHOLDS.map((threshold) => {
      const flagged = (isOfKind: boolean): string =>
        share(
          kind,
          scores.filter((score) => score.isOfKind === isOfKind).map(({ odds }) => odds >= threshold),
        ).cell;
      return [kind, threshold, flagged(true), flagged(false)];
    }),
  );
  return markdownTable(["kind", "from", "of that kind", "of the others"], rows);
}
