import { mkdtempDisposable } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { at } from "@claims/core";
import { runProgram } from "@claims/core/terminal";
import { Command } from "commander";
import { bundle, pointAtBundle } from "./bundle.ts";
import { importTime, installedSize } from "./footprint.ts";
import { installed, installWays, npmTarball, snapshot } from "./install-ways.ts";
import { pack } from "./pack.ts";
import { lintTarball, prove } from "./prove.ts";
import { packagesNamed, ROOT, tarballOf } from "./workspace.ts";

async function packAll(ids: string[]): Promise<void> {
  for (const own of packagesNamed(ids)) {
    await pack(own);
    console.log(tarballOf(own));
  }
}

async function proveAll(ids: string[], { quick }: { quick?: boolean }): Promise<void> {
  const packages = packagesNamed(ids);
  await using folder = await mkdtempDisposable(join(tmpdir(), "claims-repository-"));
  const repository = await snapshot(folder.path);
  console.log("| Package | Way | Installed |\n| --- | --- | --- |");
  for (const own of packages) {
    await pack(own);
    await lintTarball(own);
    for (const way of installWays(own, repository).filter(({ isQuick }) => isQuick || !quick)) {
      using project = await installed(way);
      const size = installedSize(project.path);
      await prove(own, project.path, way);
      console.log(`| \`${own.id}\` | ${way.name} | ${size} |`);
    }
  }
}

async function measureAll(ids: string[]): Promise<void> {
  console.log("| Package | Installed | Import |\n| --- | --- | --- |");
  for (const own of packagesNamed(ids)) {
    await pack(own);
    using project = await installed(npmTarball(own));
    console.log(`| \`${own.id}\` | ${installedSize(project.path)} | ${await importTime(own, project.path)} |`);
  }
}

async function bundleOne(id: string, { inRoot }: { inRoot?: boolean }): Promise<void> {
  const own = at(packagesNamed([id]), 0);
  await bundle(own, inRoot ? ROOT : own.folder);
  if (!inRoot) pointAtBundle(own);
}

const NAMES = ["[package...]", "such as verify-sentiment or cli (default: all)"] as const;

await runProgram(
  new Command("release")
    .addCommand(
      new Command("pack")
        .description("write tarballs into release/")
        .argument(...NAMES)
        .action(packAll),
    )
    .addCommand(
      new Command("prove")
        .description("pack, install and use each package, and print its size")
        .argument(...NAMES)
        .option("--quick", "install from git in one way only")
        .action(proveAll),
    )
    .addCommand(
      new Command("measure")
        .description("print each tarball's installed size and import time")
        .argument(...NAMES)
        .action(measureAll),
    )
    .addCommand(new Command("bundle").argument("<package>").option("--in-root").action(bundleOne), { hidden: true }),
);
