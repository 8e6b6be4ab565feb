import { reportAsText, type TextStyle } from "./format-text.ts";
import type { Report } from "./report.ts";

export const REPORT_FORMATS = ["text", "json", "jsonl"] as const;
export type ReportFormat = (typeof REPORT_FORMATS)[number];

interface Layout {
  opening?: string;
  each(report: Report, style: TextStyle): string;
  between?: string;
  closing?: string;
}

const LAYOUTS: Record<ReportFormat, Layout> = {
  text: { each: reportAsText, between: "\n" },
  json: { opening: "[", each: (report) => JSON.stringify(report, null, 2), between: ",\n", closing: "]\n" },
  jsonl: { each: (report) => `${JSON.stringify(report)}\n` },
};

/** The output piece by piece, each report as soon as it arrives. */
export async function* formatReports(
  reports: Iterable<Report> | AsyncIterable<Report>,
  format: ReportFormat,
  style: TextStyle = {},
): AsyncGenerator<string> {
  const { opening = "", each, between = "", closing = "" } = LAYOUTS[format];
  let count = 0;
  for await (const report of reports) yield (count++ === 0 ? opening : between) + each(report, style);
  yield (count === 0 ? opening : "") + closing;
}
