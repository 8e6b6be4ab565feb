import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import type { RepeatedClaim, Report } from "@claims/core";
import { type Bundle, closing, dataBlock, opening, type PageData } from "./shell.ts";

async function readBundle(): Promise<Bundle> {
  const read = (file: string): Promise<string> => readFile(new URL(file, import.meta.url), "utf8");
  // The bundle holds the shell's own markup, which must not open a script or a comment inside this one.
  const script = (await read("page.js")).replace(/<(?=script|!--)/gi, "\\x3c");
  return { script, style: await read("page.css"), digest: createHash("sha256").update(script).digest("base64") };
}

/** One self-contained page, piece by piece. Reports that were made with `outline` show every sentence's score, and a `RepeatGroups` adds the repeats. */
export async function* htmlReport(
  reports: Iterable<Report> | AsyncIterable<Report>,
  groups?: { add(report: Report): Report | Promise<Report>; repeated(): RepeatedClaim[] },
): AsyncGenerator<string> {
  const bundle = await readBundle();
  yield opening(bundle);
  for await (const report of reports) yield dataBlock({ review: { report: (await groups?.add(report)) ?? report } });
  yield dataBlock({ repeats: groups?.repeated() }) + closing(bundle);
}

/** The page that `claims serve` serves. */
export async function livePage(server: PageData["server"]): Promise<string> {
  const bundle = await readBundle();
  return opening(bundle) + dataBlock({ server }) + closing(bundle);
}
