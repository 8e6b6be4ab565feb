import { mkdir, stat, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { fileError } from "./file-error.ts";

/** Replaces the file in one step, so that a crash leaves the old content or the new. Makes missing folders. */
export async function writeWholeFile(path: string, content: string | Buffer): Promise<void> {
  try {
    await mkdir(dirname(path), { recursive: true });
    const existing = await stat(path).catch(() => undefined);
    // Renaming over a device or a pipe would replace it.
    await (existing && !existing.isFile() ? writeFile(path, content) : writeFileAtomic(path, content));
  } catch (error) {
    throw fileError(path, error);
  }
}
