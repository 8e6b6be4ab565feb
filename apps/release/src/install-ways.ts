import { cpSync, type DisposableTempDir, existsSync, mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { run } from "./run.ts";
import { type Package, ROOT, ROOT_MANIFEST, tarballOf } from "./workspace.ts";

export interface InstallWay {
  name: string;
  /** Run in an empty project. */
  command: string[];
  /** Where the `claims` command lands in the project, if not in node_modules/.bin. */
  bins?: string;
  /** Whether `prove --quick` tries it. */
  isQuick?: boolean;
}

const NPM = ["npm", "install", "--no-audit", "--no-fund", "--prefer-offline"];
const PNPM = ["npx", "-y", ROOT_MANIFEST.packageManager, "add", "--prefer-offline"];
const GIT = ["git", "-c", "user.name=Claims", "-c", "user.email=claims@localhost", "-c", "commit.gpgsign=false"];

/** Makes an empty folder a repository of the working tree, so that changes are proved before they are committed. */
export async function snapshot(folder: string): Promise<string> {
  const files = await run(ROOT, ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]);
  for (const file of files.split("\0"))
    if (file && existsSync(join(ROOT, file))) cpSync(join(ROOT, file), join(folder, file));
  for (const args of [["init"], ["add", "--all", "--force"], ["commit", "--no-verify", "--message", "Snapshot"]])
    await run(folder, [...GIT, ...args]);
  return `git+${pathToFileURL(folder)}`;
}

export function npmTarball(own: Package): InstallWay {
  return { name: "npm, tarball", command: [...NPM, "--ignore-scripts", tarballOf(own)], isQuick: true };
}

/** A new project with nothing else in it. It stays for inspection if the install fails. */
export async function installed({ command }: InstallWay): Promise<DisposableTempDir> {
  const project = mkdtempDisposableSync(join(tmpdir(), "claims-user-"));
  writeFileSync(join(project.path, "package.json"), "{}");
  await run(project.path, command);
  return project;
}

/** The ways that the manual gives. */
export function installWays(own: Package, repository: string): InstallWay[] {
  const isCommand = Boolean(own.manifest.bin);
  const path = relative(ROOT, own.folder).replaceAll(sep, "/");
  const ways: InstallWay[] = [
    npmTarball(own),
    { name: "pnpm, tarball", command: [...PNPM, "--ignore-scripts", tarballOf(own)], isQuick: true },
    {
      name: "pnpm, git",
      command: [...PNPM, `--allow-build=${own.manifest.name}@${repository}`, `${repository}#path:${path}`],
      isQuick: !isCommand,
    },
  ];
  const ofCommand: InstallWay[] = [
    { name: "npm, git", command: [...NPM, repository] },
    {
      name: "npm --global, git",
      command: [...NPM, "--global", "--prefix", "global", repository],
      bins: process.platform === "win32" ? "global" : "global/bin",
      isQuick: true,
    },
  ];
  return isCommand ? [...ways, ...ofCommand] : ways;
}
