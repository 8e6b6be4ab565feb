import { writeFileSync } from "node:fs";
import { join } from "node:path";

// Preloaded into each timed process, and into those that it starts. One that is killed has no exit to report at.

function note(): void {
  writeFileSync(
    join(process.env.CLAIMS_BENCH_MEMORY ?? "", String(process.pid)),
    String(process.resourceUsage().maxRSS),
  );
}

setInterval(note, 200).unref();
process.on("exit", note);
