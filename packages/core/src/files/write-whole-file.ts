import { randomUUID } from "node:crypto";
import { mkdir, realpath, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { fileError } from "./file-error.ts";

/**
 * Replaces the file in one step, so that a crash or an error in `content` leaves the old one. Pieces are written as they
 * come. Makes missing folders.
 */
export async function writeWholeFile(path: string, content: string | Buffer | AsyncIterable<string>): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    const existing = await stat(path).catch(() => undefined);
    // Renaming over a device or a pipe would replace it.
    if (existing && !existing.isFile()) return await writeFile(path, content);
    const target = existing ? await realpath(path) : path;
    const draft = `${target}.${randomUUID().slice(0, 8)}.part`;
    try {
      await writeFile(draft, content, { mode: existing?.mode, flush: true });
      await rename(draft, target);
    } finally {
      await rm(draft, { force: true });
    }
  } catch (error) {
    throw fileError(path, error);
  }
}
