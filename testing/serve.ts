import { spawn } from "node:child_process";
import { once } from "node:events";
import { CLAIMS_BIN, repository } from "./index.ts";

/** Starts `claims serve` on a free port. */
export async function serve(args: string[] = [], env: NodeJS.ProcessEnv = {}) {
  const child = spawn(process.execPath, [CLAIMS_BIN, "serve", "--port", "0", ...args], {
    cwd: repository,
    env: { ...process.env, ...env },
  });
  let log = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (log += data));
  const exited = once(child, "close");
  await Promise.race([once(child.stdout, "data"), exited.then(() => Promise.reject(new Error(log)))]);
  return {
    url: /http:\S+/.exec(log)?.[0] ?? "",
    log: () => log,
    /** Resolves to the exit code. */
    async stop() {
      if (!child.killed) child.kill("SIGTERM");
      return (await exited)[0];
    },
  };
}

/** A transcript whose sentences all differ. Every other one is a claim. */
export function longTranscript(sentences: number): string {
  return Array.from(
    { length: sentences / 2 },
    (_, turn) => `${turn % 2 ? "LANE" : "ORTIZ"}: Thank you, table ${turn}. Rents rose ${turn} percent last year.`,
  ).join("\n\n");
}
