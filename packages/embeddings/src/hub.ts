import { constants, copyFile, mkdir, realpath } from "node:fs/promises";
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { download, fileDigest, headersOf } from "@claims/cache";
import { DownloadError, type TaskOptions } from "@claims/core";

export interface HubFile {
  /** Such as "stanfordnlp/glove". */
  id: string;
  revision: string;
  file: string;
  sha256?: string;
}

const SHA256 = /[0-9a-f]{64}/;

/** Where Hugging Face's own libraries keep what they have downloaded. */
function hubCache(): string {
  const { HF_HUB_CACHE, HF_HOME, XDG_CACHE_HOME } = process.env;
  const folder = HF_HUB_CACHE || join(HF_HOME || join(XDG_CACHE_HOME || "~/.cache", "huggingface"), "hub");
  return folder.replace(/^~(?=[/\\])/, homedir);
}

/** The file in Hugging Face's cache, if it is there and undamaged. */
async function inHubCache({ id, revision, file, sha256 }: HubFile): Promise<string | undefined> {
  const snapshot = join(hubCache(), `models--${id.replace("/", "--")}`, "snapshots", revision, file);
  try {
    const path = await realpath(snapshot);
    // A large file is stored under its SHA-256.
    const expected = sha256 ?? SHA256.exec(basename(path))?.[0];
    const digest = await fileDigest(path);
    return !expected || digest === expected ? path : undefined;
  } catch {
    return undefined;
  }
}

/**
 * Saves one file of the Hugging Face hub, checked against `sha256` or else the hub's own. It honours the hub's own settings:
 * HF_HOME, HF_HUB_CACHE, HF_HUB_OFFLINE, HF_ENDPOINT and HF_TOKEN.
 */
export async function downloadFromHub(hubFile: HubFile, path: string, options: TaskOptions): Promise<void> {
  const { id, revision, file, sha256 } = hubFile;
  const { HF_ENDPOINT, HF_TOKEN, HF_HUB_OFFLINE = "" } = process.env;
  const atHand = await inHubCache(hubFile);
  if (atHand) {
    await mkdir(dirname(path), { recursive: true });
    return copyFile(atHand, path, constants.COPYFILE_FICLONE);
  }
  if (/^(?:1|on|yes|true)$/i.test(HF_HUB_OFFLINE))
    throw new DownloadError(
      `${id}/${file}`,
      "is not on this machine, and HF_HUB_OFFLINE is set; unset it and try again",
    );
  const url = `${(HF_ENDPOINT || "https://huggingface.co").replace(/\/$/, "")}/${id}/resolve/${revision}/${file}`;
  const request = { ...options, headers: HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : undefined };
  // The hub states the SHA-256 of its large files only.
  const digest = sha256 ?? (await headersOf(url, request)).get("x-linked-etag")?.match(SHA256)?.[0];
  await download(url, path, { ...request, label: `${id}/${file}`, sha256: digest });
}
