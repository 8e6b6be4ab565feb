import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { InputError } from "@claims/core";
import { writeWholeFile } from "@claims/core/files";

const VERSION = 1;

export function writeResult(path: string, result: object): Promise<void> {
  return writeWholeFile(path, `${JSON.stringify({ version: VERSION, ...result })}\n`);
}

/** Undefined when the result has not been made yet. */
export async function readResult<Result>(path: string): Promise<Result | undefined> {
  if (!existsSync(path)) return undefined;
  try {
    const { version, ...result } = JSON.parse(await readFile(path, "utf8"));
    if (version !== VERSION) throw new RangeError(`Version ${version}`);
    return result;
  } catch (cause) {
    throw new InputError(path, "is damaged or from a later release; delete it to run it again", { cause });
  }
}
