import { download } from "@claims/cache";
import type { TaskOptions } from "@claims/core";

export interface HubFile {
  /** Such as "stanfordnlp/glove". */
  id: string;
  revision: string;
  file: string;
  sha256?: string;
}

/** Saves one file from the Hugging Face hub. Honours HF_ENDPOINT and HF_TOKEN. */
export function downloadFromHub(
  { id, revision, file, sha256 }: HubFile,
  path: string,
  options: TaskOptions,
): Promise<void> {
  const { HF_ENDPOINT, HF_TOKEN } = process.env;
  const url = `${(HF_ENDPOINT || "https://huggingface.co").replace(/\/$/, "")}/${id}/resolve/${revision}/${file}`;
  const headers = HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN}` } : undefined;
  return download(url, path, { ...options, label: `${id}/${file}`, sha256, headers });
}
