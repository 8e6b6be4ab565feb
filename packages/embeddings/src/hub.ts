import { download, headersOf } from "@claims/cache";
import type { TaskOptions } from "@claims/core";

export interface HubFile {
  /** Such as "stanfordnlp/glove". */
  id: string;
  revision: string;
  file: string;
  sha256?: string;
}

/** Saves one file from the Hugging Face hub, checked against `sha256` or else the hub's own. Honours HF_ENDPOINT and HF_TOKEN. */
export async function downloadFromHub(
  { id, revision, file, sha256 }: HubFile,
  path: string,
  options: TaskOptions,
): Promise<void> {
  const { HF_ENDPOINT, HF_TOKEN } = process.env;
  const url = `${(HF_ENDPOINT || "https://huggingface.co").replace(/\/$/, "")}/${id}/resolve/${revision}/${file}`;
  const request = { ...options, headers: HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : undefined };
  // The hub states the SHA-256 of its large files only.
  const digest = sha256 ?? (await headersOf(url, request)).get("x-linked-etag")?.match(/[0-9a-f]{64}/)?.[0];
  await download(url, path, { ...request, label: `${id}/${file}`, sha256: digest });
}
