import { cp, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { ClaimsError } from "@claims/core";
import type { InstallWay } from "./install-ways.ts";
import { run } from "./run.ts";
import { type Package, ROOT, tarballOf } from "./workspace.ts";

const TYPE_CHECK = [
  ...[process.execPath, join(ROOT, "node_modules/typescript/bin/tsc"), "example.mts", "--strict", "--skipLibCheck"],
  ...["--module", "nodenext", "--types", "node", "--typeRoots", join(ROOT, "node_modules/@types")],
];

/** Type-checks and runs the first example in its README, and requires it from CommonJS. */
async function useLibrary({ folder, manifest }: Package, project: string): Promise<void> {
  const example = /```ts\n(.*?)```/s.exec(await readFile(join(folder, "README.md"), "utf8"))?.[1];
  if (!example) throw new ClaimsError(`${manifest.name} has no example in its README; add one`);
  await writeFile(join(project, "example.mts"), example);
  await run(project, TYPE_CHECK);
  if (!(await run(project, [process.execPath, "example.mjs"])))
    throw new ClaimsError(`the example of ${manifest.name} printed nothing; mend it`);
  await run(project, [process.execPath, "--input-type=commonjs", "-e", `require("${manifest.name}")`]);
}

async function useCommand(project: string, bins = "node_modules/.bin"): Promise<void> {
  await cp(join(ROOT, "examples"), project, { recursive: true });
  const check = (options: string): Promise<string> =>
    run(project, [
      join(project, bins, "claims"),
      "check",
      "debate.txt",
      "--library",
      "fact-checks.jsonl",
      ...options.split(" "),
    ]);
  // This one loads TensorFlow.js.
  await check("--detector macin --headline Rents --top 1");
  const report = await check("--date 2026-09-28 --format html");
  if (!report.includes('"basis":"fact-check"'))
    throw new ClaimsError("the installed command gave no verdict; run it to see why");
}

export async function lintTarball(own: Package): Promise<void> {
  const tools = join(ROOT, "apps/release");
  await run(tools, ["npx", "--no", "--", "publint", "run", tarballOf(own), "--strict"]);
  if (own.manifest.exports) await run(tools, ["npx", "--no", "--", "attw", tarballOf(own), "--profile", "esm-only"]);
}

/** Uses a package in the project in which it was installed. */
export function prove(own: Package, project: string, { bins }: InstallWay): Promise<void> {
  return own.manifest.bin ? useCommand(project, bins) : useLibrary(own, project);
}
