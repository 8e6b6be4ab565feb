import { createWriteStream } from "node:fs";
import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { DownloadError, type TaskOptions } from "@claims/core";
import { fileDigest } from "./file-digest.ts";

export interface DownloadOptions extends TaskOptions {
  /** What progress calls the file. */
  label: string;
  sha256?: string;
  headers?: Record<string, string>;
}

function innermost(error: unknown): string {
  const { cause, message } = error as Error;
  return cause instanceof Error ? innermost(cause) : message;
}

/** An address's body as it arrives, with progress. Honours HTTP_PROXY, HTTPS_PROXY and NO_PROXY. */
export async function* downloadStream(url: string, options: DownloadOptions): AsyncGenerator<Uint8Array> {
  const { label, headers, signal, onProgress } = options;
  // Loaded late: most runs find everything in the cache.
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent();
  try {
    const response = await fetch(url, { dispatcher, headers, signal });
    if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
    const isCompressed = response.headers.has("content-encoding");
    const total = isCompressed ? undefined : Number(response.headers.get("content-length")) || undefined;
    let done = 0;
    for await (const chunk of response.body) {
      done += chunk.length;
      onProgress?.({ task: `Downloading ${label}`, done, total, unit: "bytes" });
      yield chunk;
    }
    if (total === undefined) onProgress?.({ task: `Downloading ${label}`, done, total: done, unit: "bytes" });
  } catch (cause) {
    signal?.throwIfAborted();
    const problem = `could not be downloaded (${innermost(cause)}); check the network or proxy and try again`;
    throw new DownloadError(url, problem, { cause });
  } finally {
    await dispatcher.destroy();
  }
}

/** The headers with which an address itself answers, before any redirect. Empty when it cannot be reached. */
export async function headersOf(
  url: string,
  { headers, signal }: Pick<DownloadOptions, "headers" | "signal">,
): Promise<Map<string, string>> {
  const { EnvHttpProxyAgent, fetch } = await import("undici");
  const dispatcher = new EnvHttpProxyAgent();
  const response = await fetch(url, { method: "HEAD", redirect: "manual", dispatcher, headers, signal }).catch(
    () => undefined,
  );
  await dispatcher.destroy();
  return new Map(response?.headers);
}

/** Saves an address's body at a path, and checks it when `sha256` is given. Call it inside `cached`. */
export async function download(url: string, path: string, options: DownloadOptions): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  await pipeline(downloadStream(url, options), createWriteStream(path, { flush: true }));
  if (options.sha256 && options.sha256 !== (await fileDigest(path))) {
    throw new DownloadError(url, "does not match its pinned checksum; try again, or check the mirror or proxy");
  }
}
