import { lstatSync, readdirSync } from "node:fs";
import { cp, mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { ClaimsError, sum } from "@claims/core";
import { run } from "./run.ts";
import { GIT_REPOSITORY, type Package, ROOT, ROOT_MANIFEST, tarballOf } from "./workspace.ts";

const NPM = ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline"];
const PNPM = ["npx", "-y", ROOT_MANIFEST.packageManager, "add", "--prefer-offline"];
/** ONNX Runtime's install script otherwise fetches CUDA libraries, which Claims never uses. */
const NO_CUDA = { ONNXRUNTIME_NODE_INSTALL: "skip" };
const TYPE_CHECK = [
  ...[process.execPath, join(ROOT, "node_modules/typescript/bin/tsc"), "example.mts", "--strict", "--skipLibCheck"],
  ...[
    "--module",
    "nodenext",
    "--target",
    "es2023",
    "--types",
    "node",
    "--typeRoots",
    join(ROOT, "node_modules/@types"),
  ],
];

export interface Footprint {
  megabytes: number;
  importMs: number;
}

function bytesIn(folder: string): number {
  return sum(
    readdirSync(folder, { recursive: true, encoding: "utf8" }).map((file) => lstatSync(join(folder, file)).size),
  );
}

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

async function useCommand(_: Package, project: string): Promise<void> {
  await cp(join(ROOT, "examples"), project, { recursive: true });
  const report = await run(
    project,
    "npx --no claims check debate.txt --library fact-checks.jsonl --date 2026-09-28 --format html".split(" "),
  );
  if (!report.includes('"basis":"fact-check"'))
    throw new ClaimsError("the installed command gave no verdict; run it to see why");
}

async function footprintOf({ manifest }: Package, project: string): Promise<Footprint> {
  const timed = async (args: string[]): Promise<number> => {
    const start = performance.now();
    await run(project, [process.execPath, ...args]);
    return performance.now() - start;
  };
  const bin = Object.values(manifest.bin ?? {})[0];
  const loading = bin ? [join("node_modules", manifest.name, bin), "--version"] : ["-e", `import("${manifest.name}")`];
  const least = async (args: string[]): Promise<number> =>
    Math.min(await timed(args), await timed(args), await timed(args));
  return {
    megabytes: bytesIn(join(project, "node_modules")) / 1e6,
    importMs: (await least(loading)) - (await least(["-e", ""])),
  };
}

/** Lints a packed package, then installs and uses it in every way, each in an empty folder. */
export async function prove(own: Package, onStep: (step: string) => void): Promise<Footprint> {
  const [tarball, branch] = [tarballOf(own), `git+${pathToFileURL(GIT_REPOSITORY)}#${own.id}`];
  const tools = join(ROOT, "apps/release");
  await run(tools, ["npx", "--no", "--", "publint", "run", tarball, "--strict"]);
  if (own.manifest.exports) await run(tools, ["npx", "--no", "--", "attw", tarball, "--profile", "esm-only"]);

  let footprint: Footprint | undefined;
  for (const install of [
    [...NPM, "--ignore-scripts", tarball],
    [...NPM, branch],
    [...PNPM, tarball],
    [...PNPM, "--ignore-scripts", branch],
  ]) {
    onStep(install.join(" "));
    const project = await mkdtemp(join(tmpdir(), "claims-user-"));
    await writeFile(join(project, "package.json"), "{}");
    await run(project, install, NO_CUDA);
    await (own.manifest.bin ? useCommand : useLibrary)(own, project);
    footprint ??= await footprintOf(own, project);
    await rm(project, { recursive: true });
  }
  return footprint as Footprint;
}
