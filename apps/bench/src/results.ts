import type { TaskOptions } from "@claims/core";
import type { SubsetOption } from "./subset.ts";

/** One measured number. `low` and `high` bound its 95% interval. */
export interface Figure {
  name: string;
  value: number;
  low?: number;
  high?: number;
  [detail: string]: unknown;
}

/** What a benchmark found, for programs and for people. */
export interface Results {
  figures: Figure[];
  markdown: string;
}

export interface BenchmarkOptions extends TaskOptions, SubsetOption {
  /** A folder from `claims train checkworthy`, to score in place of the shipped detectors. */
  model?: string;
}

/** A part of a command that can be run alone with --only. */
export interface Benchmark<Options = object> {
  name: string;
  run(options: Options & BenchmarkOptions): Promise<Results>;
}

export function markdownTable(header: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  const lines = [header, ...rows].map((row) => row.map(String));
  const widths = header.map((_, column) => Math.max(3, ...lines.map((row) => row[column]?.length ?? 0)));
  const line = (cells: string[]): string =>
    `| ${widths.map((width, column) => (cells[column] ?? "").padEnd(width)).join(" | ")} |`;
  return lines
    .toSpliced(
      1,
      0,
      widths.map((width) => "-".repeat(width)),
    )
    .map(line)
    .join("\n");
}

export function section(title: string, ...paragraphs: string[]): string {
  return `${[`## ${title}`, ...paragraphs].join("\n\n")}\n`;
}

export function joinResults(parts: readonly Results[]): Results {
  return {
    figures: parts.flatMap(({ figures }) => figures),
    markdown: parts.map(({ markdown }) => markdown).join("\n"),
  };
}
