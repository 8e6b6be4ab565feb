import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { onTestFinished, type TestContext } from "vitest";

export const repository = fileURLToPath(new URL("..", import.meta.url));

/** A path in the public data sets. Skips the test when they are not at hand. */
export function dataPath(context: TestContext, ...parts: string[]): string {
  context.skip(!process.env.CLAIMS_DATA_DIR, "needs CLAIMS_DATA_DIR");
  return join(process.env.CLAIMS_DATA_DIR ?? "", ...parts);
}

/** An empty folder that is removed when the test ends. */
export function scratchFolder(): string {
  const folder = mkdtempSync(join(tmpdir(), "claims-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function scratchFile(name: string, content: string | Uint8Array): string {
  const path = join(scratchFolder(), name);
  writeFileSync(path, content);
  return path;
}

/** Serves on the loopback address until the test ends. */
export async function localServer(listener: RequestListener) {
  const server = createServer(listener);
  await new Promise<void>((resolve) => server.listen(0, "127.0.0.1", resolve));
  onTestFinished(() => {
    server.closeAllConnections();
    server.close();
  });
  return { server, url: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

/** Runs Node in a process of its own and never rejects. */
export function runNode(args: string[], options: { input?: string; env?: NodeJS.ProcessEnv; cwd?: string } = {}) {
  return new Promise<{ status: number | null; stdout: string; stderr: string }>((resolve) => {
    const settings = { cwd: options.cwd ?? repository, env: { ...process.env, ...options.env }, maxBuffer: 2 ** 28 };
    const child = execFile(process.execPath, args, settings, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.stdin?.end(options.input);
  });
}

export const CLAIMS_BIN = join(repository, "apps/cli/bin/claims.js");

export function claims(args: string[], options?: Parameters<typeof runNode>[1]) {
  return runNode([CLAIMS_BIN, ...args], options);
}
