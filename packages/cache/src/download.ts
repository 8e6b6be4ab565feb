import { createWriteStream } from "node:fs";
import { copyFile, link, mkdir, rm, stat, truncate, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { setTimeout } from "node:timers/promises";
import { DownloadError } from "@claims/core";
import { unfinishedFolder } from "./cache-folder.ts";
import { type DownloadOptions, downloadStream, isTransient } from "./download-stream.ts";
import { fileDigest } from "./file-digest.ts";

const WAITS_MS = [250, 1000, 4000];

/** Appends the rest of the body. It gives up after a few tries in a row that got no further. */
async function complete(url: string, path: string, options: DownloadOptions): Promise<void> {
  let furthest = 0;
  let failures = 0;
  while (true) {
    // Only a checksum shows that two parts are of the same file.
    if (!options.sha256) await truncate(path);
    try {
      const rest = downloadStream(url, options, (await stat(path)).size);
      return await pipeline(rest, createWriteStream(path, { flags: "a", flush: true }));
    } catch (error) {
      const { size } = await stat(path);
      if (options.sha256 && size > furthest) failures = 0;
      furthest = Math.max(furthest, size);
      const wait = WAITS_MS[failures++];
      if (wait === undefined || !isTransient(error)) throw error;
      await setTimeout(wait, undefined, { signal: options.signal });
    }
  }
}

/**
 * Starts `path` with what an earlier process left at `part`, if any, and makes `part` a second name for it, which outlasts a
 * kill. The earlier bytes are copied, because that process may still be writing them.
 */
async function takeOver(part: string, path: string): Promise<boolean> {
  const isResumed = await copyFile(part, path).then(
    () => true,
    () => false,
  );
  await rm(part, { force: true });
  // Without hard links, only resuming in a later process is lost.
  await link(path, part).catch(() => {});
  return isResumed;
}

/**
 * Saves an address's body at a path, and tries again when the connection or the server fails. Call it inside `cached`.
 * Given `sha256`, it checks the file, and goes on from where an earlier try or an earlier process stopped.
 */
export async function download(url: string, path: string, options: DownloadOptions): Promise<void> {
  const { sha256 } = options;
  await mkdir(dirname(path), { recursive: true });
  await writeFile(path, "");
  if (!sha256) return complete(url, path, options);
  const part = join(unfinishedFolder(), `${encodeURIComponent(sha256)}.part`);
  const isResumed = await takeOver(part, path);
  await complete(url, path, options);
  await rm(part, { force: true });
  if (sha256 === (await fileDigest(path))) return;
  // What was left may have been damaged.
  if (isResumed) return download(url, path, options);
  throw new DownloadError(url, "does not match its pinned checksum; try again, or check the mirror or proxy");
}
