import { lstatSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { sum } from "@claims/core";
import { run } from "./run.ts";
import type { Package } from "./workspace.ts";

/** Links are not followed, so nothing is counted twice. */
function bytesIn(folder: string): number {
  return sum(
    readdirSync(folder, { withFileTypes: true }).map((entry) => {
      const path = join(folder, entry.name);
      return entry.isDirectory() ? bytesIn(path) : lstatSync(path).size;
    }),
  );
}

export function installedSize(project: string): string {
  const megabytes = bytesIn(project) / 1e6;
  return `${megabytes.toFixed(megabytes < 10 ? 1 : 0)} MB`;
}

/** The best of three, less Node's own start. */
export async function importTime({ manifest }: Package, project: string): Promise<string> {
  const timed = async (args: string[]): Promise<number> => {
    const start = performance.now();
    await run(project, [process.execPath, ...args]);
    return performance.now() - start;
  };
  const least = async (args: string[]): Promise<number> =>
    Math.min(await timed(args), await timed(args), await timed(args));
  const bin = Object.values(manifest.bin ?? {})[0];
  const loading = bin ? [join("node_modules", manifest.name, bin), "--version"] : ["-e", `import("${manifest.name}")`];
  return `${Math.round((await least(loading)) - (await least(["-e", ""])))} ms`;
}
