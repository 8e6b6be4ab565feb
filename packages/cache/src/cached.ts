import { existsSync } from "node:fs";
import { mkdir, mkdtemp, readdir, rename, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { fileError } from "@claims/core/files";
import { cacheFolder, unfinishedFolder } from "./cache-folder.ts";

const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

async function removeAbandoned(workFolder: string): Promise<void> {
  for (const name of await readdir(workFolder)) {
    const path = join(workFolder, name);
    const info = await stat(path).catch(() => undefined);
    if (info && Date.now() - info.mtimeMs > ABANDONED_AFTER_MS) await rm(path, { recursive: true, force: true });
  }
}

/**
 * The path of a cache entry, which `make` writes the first time, as a file or a folder, at the path that it is given.
 * An entry appears whole or not at all. Processes may race for one: each makes its own, and one of them is kept.
 */
export async function cached(name: string, make: (path: string) => Promise<void>): Promise<string> {
  const path = join(cacheFolder(), name);
  if (existsSync(path)) return path;
  const workFolder = unfinishedFolder();
  let ownFolder: string | undefined;
  try {
    await mkdir(workFolder, { recursive: true });
    await removeAbandoned(workFolder);
    ownFolder = await mkdtemp(join(workFolder, "entry-"));
    const draft = join(ownFolder, "draft");
    await make(draft);
    await mkdir(dirname(path), { recursive: true });
    await rename(draft, path);
  } catch (error) {
    if (!existsSync(path)) throw fileError(path, error);
  } finally {
    if (ownFolder) await rm(ownFolder, { recursive: true, force: true });
  }
  return path;
}
