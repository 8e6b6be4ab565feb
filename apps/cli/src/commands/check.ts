import { InputError, UsageError } from "@claims/core";
import { positiveInteger, progressPrinter, reportFailure } from "@claims/core/terminal";
import { defaultLibraryPath } from "@claims/library/path";
import {
  check,
  DEFAULT_DETECTOR,
  DETECTOR_NAMES,
  formatReports,
  loadDetector,
  loadLibraryVerifier,
  loadVerifier,
  REPORT_FORMATS,
  type Report,
  type ReportFormat,
  VERIFIER_NAMES,
} from "@claims/pipeline";
import { Command, Option } from "commander";
import { examples } from "../examples.ts";
import { expandFolders, readInput } from "../inputs.ts";
import {
  HOW_TO_GET_A_LIBRARY,
  type LookupOptions,
  onProblem,
  parsedDate,
  withLookupOptions,
} from "../lookup-options.ts";
import { checkOutputPath, textStyle, writeOutput } from "../output.ts";

interface Options extends LookupOptions {
  top?: number;
  all?: boolean;
  explain?: boolean;
  lines?: boolean;
  column?: string;
  headline?: string;
  detector: string;
  model?: string;
  vectors?: string;
  verifier: string;
  format: ReportFormat;
  output?: string;
}

async function run(inputs: string[], options: Options): Promise<void> {
  const files = expandFolders(inputs);
  const { top, all, explain, lines, column, headline, model, vectors, library, online, speaker, format, output } =
    options;
  const isDefaultVerifier = options.verifier === "default";
  if (!isDefaultVerifier && !library)
    throw new UsageError(`--verifier ${options.verifier} needs explanations; name a file with --library`);
  const date = await parsedDate(options.date);
  checkOutputPath(output, [...files, model, vectors, library ?? defaultLibraryPath()]);
  const onProgress = progressPrinter();
  const detector = await loadDetector(options.detector, { model, vectors, onProgress });
  const lookup = { library, online, onProgress, onProblem };
  const verifier = await (isDefaultVerifier ? loadLibraryVerifier(lookup) : loadVerifier(options.verifier, lookup));

  const onFileDone = progressPrinter();
  let checked = 0;
  async function* reports(): AsyncGenerator<Report> {
    for (const [index, file] of files.entries()) {
      try {
        yield await check(await readInput(file, { lines, column, headline }), {
          detector,
          verifier,
          top,
          all,
          explain,
          speaker,
          date,
          onProgress: process.stderr.isTTY ? onProgress : undefined,
        });
        checked++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        reportFailure("claims", error);
      }
      if (files.length > 1) onFileDone({ task: "Checking", done: index + 1, total: files.length, unit: "files" });
    }
  }
  await writeOutput(formatReports(reports(), format, textStyle(output)), output, () => checked > 0);
  if (!verifier && checked > 0) console.error(`No library, so no verdicts. To get one: ${HOW_TO_GET_A_LIBRARY}`);
}

export function checkCommand(): Command {
  return withLookupOptions(new Command("check"))
    .description("rank the sentences of articles or transcripts, and give each claim a verdict")
    .argument(
      "<file...>",
      "text, Markdown, HTML, PDF, DOCX, captions, tables, folders or addresses; - is standard input",
    )
    .addOption(
      new Option("--top <n>", "list the best n sentences, check-worthy or not")
        .argParser(positiveInteger("--top"))
        .conflicts("all"),
    )
    .option("--all", "list every sentence")
    .option("--explain", "show the words that weighed most in each claim")
    .option("--lines", "take each line as one sentence")
    .option("--column <name>", "in a table, the column with the text")
    .option("--headline <text>", "the headline, where the first line is not")
    .addOption(
      new Option("--detector <name>", "what ranks the sentences").choices(DETECTOR_NAMES).default(DEFAULT_DETECTOR),
    )
    .option("--model <path>", "a model from claims train, for that detector")
    .option("--vectors <path>", "where a MA-CIN model's word vectors are, if they have moved")
    .addOption(new Option("--verifier <name>", "what gives the verdicts").choices(VERIFIER_NAMES).default("default"))
    .addOption(new Option("--format <format>", "the form of the output").choices(REPORT_FORMATS).default("text"))
    .option("--output <file>", "write to a file instead of standard output")
    .addHelpText(
      "after",
      examples(
        "claims check debate.txt",
        "claims check *.txt --top 10 --format jsonl --output claims.jsonl",
        "claims check debate.txt --library fact-checks.jsonl --date 2026-10-20",
        'echo "Rents rose 9 percent last year." | claims check -',
      ),
    )
    .action(run);
}
