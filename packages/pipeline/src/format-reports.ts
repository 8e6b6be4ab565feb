import { printableJson, type Report, type Verifier } from "@claims/core";
import { RepeatGroups } from "@claims/verify/repeats";
import { claimReviewWriter } from "./format-claim-review.ts";
import { csvHeader, reportAsCsv } from "./format-csv.ts";
import { repeatsAsText, reportAsText, type TextStyle } from "./format-text.ts";

export const REPORT_FORMATS = ["text", "json", "jsonl", "csv", "claimreview"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

interface Layout {
  opening?(): string;
  each(report: Report, style: TextStyle): string;
  between?: string;
  closing?(groups: RepeatGroups, style: TextStyle): string;
}

const JSON_ARRAY = { opening: () => "[", between: ",\n", closing: () => "]\n" };

const LAYOUTS: Record<ReportFormat, () => Layout> = {
  text: () => ({
    each: reportAsText,
    between: "\n",
    closing: (groups, style) => repeatsAsText(groups.repeated(), style),
  }),
  json: () => ({ ...JSON_ARRAY, each: (report) => printableJson(report, 2) }),
  jsonl: () => ({ each: (report) => `${printableJson(report)}\n` }),
  csv: () => ({ opening: csvHeader, each: reportAsCsv }),
  claimreview: () => ({ ...JSON_ARRAY, each: claimReviewWriter() }),
};

/** The output piece by piece, each report as soon as it arrives. Repeats of a claim get one `group` across the reports, and a `verifier` also finds those in other words. */
export async function* formatReports(
  reports: Iterable<Report> | AsyncIterable<Report>,
  format: ReportFormat,
  { verifier, ...style }: TextStyle & { verifier?: Verifier } = {},
): AsyncGenerator<string> {
  const { opening, each, between = "", closing } = LAYOUTS[format]();
  const groups = new RepeatGroups();
  let isFirst = true;
  yield opening?.() ?? "";
  for await (const report of reports) {
    const piece = each(await groups.addJudged(report, verifier), style);
    if (piece) yield (isFirst ? "" : between) + piece;
    isFirst &&= !piece;
  }
  yield closing?.(groups, style) ?? "";
}
