import { statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { fileError } from "@claims/core/files";
import { FastDetector } from "./fast/fast-detector.ts";

export const MODEL_FILES = { accurate: "accurate.safetensors", fast: "fast.json" } as const;

/** `path` is a model file, or the folder that training wrote. By default it is the package's own. */
export function modelFile(
  detector: keyof typeof MODEL_FILES,
  path: string = fileURLToPath(new URL("../model", import.meta.url)),
): string {
  return statSync(path, { throwIfNoEntry: false })?.isDirectory() ? join(path, MODEL_FILES[detector]) : path;
}

export async function loadFastDetector(path?: string): Promise<FastDetector> {
  if (path === undefined) return new FastDetector();
  const file = modelFile("fast", path);
  const text = await readFile(file, "utf8").catch((error) => Promise.reject(fileError(file, error)));
  // What does not parse is reported with all other damage.
  const stored = await new Response(text).json().catch(() => null);
  return new FastDetector(stored, file);
}
