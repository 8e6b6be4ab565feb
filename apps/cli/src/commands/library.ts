import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { InputError, printable, UsageError } from "@claims/core";
import { progressPrinter, reportFailure } from "@claims/core/terminal";
import type { ImportSummary, Library } from "@claims/library";
import { defaultLibraryPath } from "@claims/library/path";
import { Command } from "commander";
import { examples } from "../examples.ts";
import { HOW_TO_GET_A_LIBRARY, onProblem } from "../lookup-options.ts";

const TERMS = new Map([
  [
    "politifact",
    "This set is for research use only, and its articles are PolitiFact's. It was compiled for CheckThat! 2021.",
  ],
  ["datacommons", "The Data Commons fact-check feed is offered under CC BY. Credit each fact-check to its publisher."],
]);
const OUTCOMES: Record<keyof ImportSummary, string> = {
  added: "added",
  replaced: "replaced",
  unchanged: "already there",
  setAside: "set aside, as not on a known fact-checker's site (see claims library sites)",
  otherLanguage: "skipped, as not in English",
  bad: "bad",
};

async function using(
  given: string | undefined,
  create: boolean,
  use: (library: Library) => void | Promise<void>,
): Promise<void> {
  const { Library } = await import("@claims/library");
  const path = given ?? defaultLibraryPath();
  if (!create && !existsSync(path))
    throw new InputError(path, `does not exist; make a library with: ${HOW_TO_GET_A_LIBRARY}`);
  const library = new Library(path, { create });
  try {
    await use(library);
  } finally {
    library.dispose();
  }
}

async function add(library: Library, sources: string[]): Promise<void> {
  const onProgress = progressPrinter();
  for (const source of sources) {
    if (TERMS.has(source)) console.error(TERMS.get(source));
    try {
      const summary = await library.add(source, { onProgress, onProblem });
      const outcomes = (Object.keys(OUTCOMES) as (keyof ImportSummary)[]).filter(
        (outcome) => outcome === "added" || summary[outcome] > 0,
      );
      console.log(
        `${printable(source)}: ${outcomes.map((outcome) => `${summary[outcome]} ${OUTCOMES[outcome]}`).join("; ")}`,
      );
    } catch (error) {
      if (!(error instanceof InputError) || error.source === library.path) throw error;
      reportFailure("claims", error);
    }
  }
}

function list(library: Library): void {
  console.error(`In ${printable(library.path)}:`);
  for (const { source, factChecks, passages } of library.sources())
    console.log(`${printable(source)}: ${factChecks} fact-checks, ${passages} passages`);
}

function remove(library: Library, names: string[]): void {
  for (const name of names) {
    const count = library.remove(name) || library.remove(resolve(name));
    if (count > 0) console.log(`${printable(name)}: ${count} removed`);
    else onProblem(`${name} is neither a source nor an id in the library; see claims library list`);
  }
}

function sites(library: Library, { add = [], remove = [] }: { add?: string[]; remove?: string[] }): void {
  if (add.some((site) => remove.includes(site)))
    throw new UsageError("a site cannot be both added and removed; choose one");
  for (const site of [...add, ...remove]) library.setTrusted(site, add.includes(site));
  console.log(library.sites().join("\n"));
}

export function libraryCommand(): Command {
  const subcommand = (name: string, description: string): Command =>
    new Command(name)
      .description(description)
      .option("--library <path>", "the library's file (default: in your data folder)");
  return new Command("library")
    .description("keep fact-checks and reference documents to look claims up in")
    .addCommand(
      subcommand("add", "add files, or a public source; adding again changes only what has changed")
        .argument(
          "<source...>",
          "datacommons, politifact, or files: ClaimReview pages and feeds, CSV, JSON Lines, reference documents",
        )
        .addHelpText("after", examples(HOW_TO_GET_A_LIBRARY, "claims library add our-checks.csv audit.txt"))
        .action((sources, { library }) => using(library, true, (opened) => add(opened, sources))),
    )
    .addCommand(
      subcommand("list", "list the sources in the library").action(({ library }) => using(library, false, list)),
    )
    .addCommand(
      subcommand("remove", "remove sources, or single entries")
        .argument("<source-or-id...>")
        .action((names, { library }) => using(library, false, (opened) => remove(opened, names))),
    )
    .addCommand(
      subcommand("sites", "list or change the sites whose records are taken from open feeds")
        .option("--add <site...>", "trust these sites; add the feed again to get their records")
        .option("--remove <site...>", "stop trusting these sites, and remove their feed records")
        .action((options) => using(options.library, true, (opened) => sites(opened, options))),
    )
    .addHelpText(
      "after",
      examples(
        HOW_TO_GET_A_LIBRARY,
        "claims library list",
        "claims library remove audit.txt",
        "claims library sites --add courier.example",
      ),
    );
}
