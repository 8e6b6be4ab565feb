#!/usr/bin/env node
// A package manager runs this in its own clone when it installs from git: as `prepare` in the root, for the command, and as
// `prepack` in a package's folder. Nothing is installed or built yet, so it is plain JavaScript and imports only from Node.

import { execSync } from "node:child_process";
import { existsSync, lstatSync, mkdirSync, readFileSync, realpathSync, rmSync, unlinkSync } from "node:fs";
import { basename, join, resolve } from "node:path";

const root = resolve(import.meta.dirname, "../../..");
const manifestIn = (folder) => JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
const { env } = process;

function run(command) {
  // npm hands on the user's --global, which must not reach the installs that make the bundle.
  execSync(command, { cwd: root, stdio: "inherit", env: { ...env, npm_config_global: "false" } });
}

function bundle(name, { needsInstall }) {
  const pnpm = `npx -y ${manifestIn(root).packageManager} --filter ${name}... --filter @claims/release...`;
  if (needsInstall) {
    // npm has laid out the root's tools in its own way.
    rmSync(join(root, "node_modules"), { recursive: true, force: true });
    run(`${pnpm} --include-workspace-root install --frozen-lockfile --ignore-scripts`);
  }
  run(`${pnpm} run build`);
  run(`node apps/release/bin/release.js bundle ${basename(name)}${process.cwd() === root ? " --in-root" : ""}`);
}

/** Under --global, npm leaves a link to its temporary clone where the package belongs, and would unpack it through that. */
function removeLinkToClone() {
  const place = join(
    env.npm_config_global_prefix ?? "",
    process.platform === "win32" ? "" : "lib",
    "node_modules/claims",
  );
  if (!existsSync(place) || !lstatSync(place).isSymbolicLink() || realpathSync(place) !== root) return;
  unlinkSync(place);
  mkdirSync(place);
}

if (process.cwd() !== root) {
  if (["pack", "publish"].includes(env.npm_command)) {
    console.error("A source folder cannot be packed by itself. In the repository's root, run: npm run pack");
    process.exit(1);
  }
  bundle(manifestIn(".").name, { needsInstall: false });
} else if (basename(root).startsWith("git-clone") && !env.npm_config_user_agent?.startsWith("pnpm")) {
  // npm runs this twice: when it has installed the clone's tools, and before it packs the clone.
  if (existsSync(join(root, "bundle"))) removeLinkToClone();
  else bundle("@claims/cli", { needsInstall: true });
}
