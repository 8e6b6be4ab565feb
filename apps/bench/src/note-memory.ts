import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

// Preloaded into each timed process, and into those that it starts. One that is killed has no exit to report at.

function peakKilobytes(): string {
  // On Linux, maxRSS starts from the parent's.
  const status = process.platform === "linux" ? readFileSync("/proc/self/status", "utf8") : "";
  return /VmHWM:\s*(\d+)/.exec(status)?.[1] ?? String(process.resourceUsage().maxRSS);
}

function note(): void {
  writeFileSync(join(process.env.CLAIMS_BENCH_MEMORY ?? "", String(process.pid)), peakKilobytes());
}

setInterval(note, 200).unref();
process.on("exit", note);
