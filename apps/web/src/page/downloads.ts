import type { Report } from "@claims/core";
import { closing, dataBlock, opening } from "../shell.ts";

export function download(name: string, content: BlobPart): void {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** This very page, with a report in place of the server. */
export function savedPage(report: Report): string {
  const [script, style] = [document.getElementById("script"), document.getElementById("style")];
  const bundle = {
    script: script?.textContent ?? "",
    style: style?.textContent ?? "",
    digest: script?.dataset.digest ?? "",
  };
  return opening(bundle) + dataBlock({ report }) + closing(bundle);
}
