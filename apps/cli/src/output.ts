import { once } from "node:events";
import { fstatSync, type Stats, statSync } from "node:fs";
import { UsageError } from "@claims/core";
import { writeWholeFile } from "@claims/core/files";
import type { TextStyle } from "@claims/pipeline";

const WIDEST_TEXT = 100;

function fileInfo(path: string): Stats | undefined {
  try {
    return path === "-" ? fstatSync(0) : statSync(path);
  } catch {
    // Whoever opens the path reports why it cannot be used.
    return undefined;
  }
}

/** Refuses, before any work is done, an output that is a folder or one of the inputs under any of its names. */
export function checkOutputPath(output: string | undefined, inputs: readonly (string | undefined)[]): void {
  const target = output && output !== "-" ? fileInfo(output) : undefined;
  if (target?.isDirectory()) throw new UsageError(`--output ${output} is a folder; name a file`);
  if (!target?.isFile()) return;
  for (const input of inputs) {
    const info = input ? fileInfo(input) : undefined;
    if (info?.ino === target.ino && info.dev === target.dev) {
      throw new UsageError(`--output ${output} would overwrite the input ${input}; choose another name`);
    }
  }
}

export function checkOutputFolder(output: string): void {
  if (fileInfo(output)?.isDirectory() === false) throw new UsageError(`--output ${output} is a file; name a folder`);
}

export function textStyle(output?: string): TextStyle {
  const { stdout } = process;
  return output || !stdout.isTTY ? {} : { width: Math.min(stdout.columns, WIDEST_TEXT), colour: stdout.hasColors() };
}

/** Prints pieces as they come or, given a path, writes them as one file, unless `isWorthKeeping` then says no. */
export async function writeOutput(
  pieces: AsyncIterable<string> | Iterable<string>,
  path?: string,
  isWorthKeeping: () => boolean = () => true,
): Promise<void> {
  if (path === undefined || path === "-") {
    for await (const piece of pieces) if (!process.stdout.write(piece)) await once(process.stdout, "drain");
    return;
  }
  const dropped = new Error("Nothing worth keeping");
  async function* content(): AsyncGenerator<string> {
    yield* pieces;
    if (!isWorthKeeping()) throw dropped;
  }
  await writeWholeFile(path, content()).catch((error) => error === dropped || Promise.reject(error));
}
