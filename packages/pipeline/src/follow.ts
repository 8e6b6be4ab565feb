import { type Detector, type Document, pointsBack, type Report } from "@claims/core";
import { type CheckOptions, check } from "./check.ts";

/**
 * Checks the parts of one text as they arrive, and gives a report for each part that has a claim. Its claims are in the
 * order in which they were made, and their `index` counts from the start of the first part.
 */
export async function* follow(
  parts: AsyncIterable<Document>,
  options: Omit<CheckOptions, "top" | "outline"> & { detector: Detector },
): AsyncGenerator<Report> {
  let [earlier, previous]: [number, string | null] = [0, null];
  for await (const part of parts) {
    const report = await check(part, options);
    const claims = report.claims
      .toSorted((a, b) => a.index - b.index)
      .map((claim) => ({
        ...claim,
        index: earlier + claim.index,
        context: claim.index === 0 && pointsBack(claim.text) ? previous : claim.context,
      }));
    if (claims.length > 0) yield { ...report, claims };
    earlier += part.sentences.length;
    previous = part.sentences.at(-1)?.text ?? previous;
  }
}
