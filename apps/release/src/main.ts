import { runProgram } from "@claims/core/terminal";
import { Command } from "commander";
import { pack } from "./pack.ts";
import { prove } from "./prove.ts";
import { packagesNamed, tarballOf } from "./workspace.ts";

async function packAll(ids: string[]): Promise<void> {
  for (const own of packagesNamed(ids)) {
    await pack(own);
    console.log(tarballOf(own));
  }
}

async function proveAll(ids: string[]): Promise<void> {
  console.log("| Package | Installed | Import |\n| --- | --- | --- |");
  for (const own of packagesNamed(ids)) {
    await pack(own);
    const { megabytes, importMs } = await prove(own, console.error);
    console.log(`| \`${own.id}\` | ${megabytes.toFixed(megabytes < 10 ? 1 : 0)} MB | ${Math.round(importMs)} ms |`);
  }
}

const NAMES = ["[package...]", "such as verify-sentiment or cli (default: all)"] as const;

await runProgram(
  new Command("release")
    .addCommand(
      new Command("pack")
        .description("write tarballs and git branches into release/")
        .argument(...NAMES)
        .action(packAll),
    )
    .addCommand(
      new Command("prove")
        .description("pack, install and use each package, and print its footprint")
        .argument(...NAMES)
        .action(proveAll),
    ),
);
