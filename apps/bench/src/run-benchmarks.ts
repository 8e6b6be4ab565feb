import { UsageError } from "@claims/core";
import { progressPrinter } from "@claims/core/terminal";
import { Command, Option } from "commander";
import type { Benchmark, Results } from "./results.ts";

export interface SharedOptions {
  only?: string;
  format: "text" | "jsonl";
}

export function benchmarkCommand(name: string, description: string): Command {
  return new Command(name)
    .description(description)
    .option("--only <name>", "only the figures whose names begin with this")
    .addOption(
      new Option("--format <format>", "Markdown, or one figure a line").choices(["text", "jsonl"]).default("text"),
    );
}

/** Whether a dotted name is another, or lies below it. */
export function isWithin(name: string, prefix: string): boolean {
  return `${name}.`.startsWith(`${prefix}.`);
}

export function printResults({ figures, markdown }: Results, { only, format }: SharedOptions): void {
  if (format === "text") console.log(markdown);
  else for (const figure of figures) if (!only || isWithin(figure.name, only)) console.log(JSON.stringify(figure));
}

export function chosenBenchmarks<Chosen extends { name: string }>(benchmarks: Chosen[], only?: string): Chosen[] {
  const chosen = benchmarks.filter(({ name }) => !only || isWithin(name, only) || isWithin(only, name));
  if (chosen.length === 0)
    throw new UsageError(`nothing is named "${only}"; choose from ${benchmarks.map(({ name }) => name).join(", ")}`);
  return chosen;
}

export async function runBenchmarks<Options>(
  benchmarks: Benchmark<Options>[],
  options: Options & SharedOptions,
): Promise<void> {
  for (const benchmark of chosenBenchmarks(benchmarks, options.only))
    printResults(await benchmark.run({ ...options, onProgress: progressPrinter() }), options);
}
