import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, realpathSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { SetupError } from "@claims/core";
import { NATIVE_PACKAGE } from "./backend.ts";

export const NATIVE_SOURCES = ["stock", "conda-forge"] as const;
export type NativeSource = (typeof NATIVE_SOURCES)[number];

interface Step {
  /** What a failure calls it. */
  name: string;
  command: string[];
  env?: NodeJS.ProcessEnv;
  isQuiet?: boolean;
}

/** The first line that names an error, since those that follow are mostly its consequences. */
function causeIn(output: string): string {
  const lines = output.split(/[\r\n]+/).map((line) => line.trim());
  return (
    lines.find((line) => /\b\w*error\b.*:|ERR!|\bcritical\b/i.test(line) && !/^throw /.test(line)) ??
    lines.findLast(Boolean) ??
    "no output"
  ).slice(0, 300);
}

async function run(cwd: string, { name, command: [program = "", ...args], env, isQuiet }: Step): Promise<void> {
  const child = spawn(program, args, { cwd, env: { ...process.env, ...env }, stdio: ["ignore", "pipe", "pipe"] });
  let output = "";
  for (const stream of [child.stdout, child.stderr]) {
    stream.on("data", (data) => {
      output += data;
      // It goes to standard error, with all other progress.
      if (!isQuiet) process.stderr.write(data);
    });
  }
  const [status] = await once(child, "close").catch((cause) => {
    throw new Error(`${program} is not on the PATH`, { cause });
  });
  if (status !== 0) throw new Error(`${name} failed with "${causeIn(output)}"`);
}

const nodePrefix = (): string => join(dirname(realpathSync(process.execPath)), "..");

const INSTALLERS: Record<NativeSource, (folder: string) => Promise<void>> = {
  // Through npm, the package's script finds node-pre-gyp, and node-gyp for when there is no ready binding.
  stock: (folder) =>
    run(folder, {
      name: "its install script",
      command: [...(process.platform === "win32" ? ["cmd", "/c"] : []), "npm", "run", "--ignore-scripts", "install"],
      env: existsSync(join(nodePrefix(), "include/node")) ? { npm_config_nodedir: nodePrefix() } : {},
    }),
  "conda-forge": async (folder) => {
    const library = join(folder, "conda-forge");
    const sources = (await readdir(join(folder, "binding"))).filter((name) => name.endsWith(".cc"));
    await mkdir(join(folder, "lib", "napi-v8"), { recursive: true });
    await run(folder, {
      name: "micromamba",
      // Later builds need a newer libstdc++ than Debian 12 has.
      command: ["micromamba", "create", "-y", "-q", "-p", library, "-c", "conda-forge", "libtensorflow=2.15.0=cpu*"],
    });
    await run(folder, {
      name: "g++",
      command: [
        ...["g++", "-O2", "-std=c++17", "-shared", "-fPIC", "-DNAPI_VERSION=8", "-DNODE_GYP_MODULE_NAME=tfjs_binding"],
        ...[`-I${nodePrefix()}/include/node`, `-I${library}/include`, ...sources.map((name) => join("binding", name))],
        ...[`-L${library}/lib`, `-Wl,-rpath,${library}/lib`, "-ltensorflow", "-ltensorflow_framework"],
        ...["-o", "lib/napi-v8/tfjs_binding.node"],
      ],
    });
  },
};

const NEEDS: Record<NativeSource, string> = {
  stock: "the stock build needs storage.googleapis.com, or a mirror in TFJS_NODE_CDN_STORAGE",
  "conda-forge": "conda-forge's build needs Linux, micromamba and g++",
};

const LOAD: Step = {
  name: "loading it",
  command: [
    process.execPath,
    "-e",
    "try { require('.') } catch (error) { console.error(String(error)); process.exit(1) }",
  ],
  env: { TF_CPP_MIN_LOG_LEVEL: "3" },
  isQuiet: true,
};

function packageFolder(): string {
  try {
    return dirname(createRequire(import.meta.url).resolve(`${NATIVE_PACKAGE}/package.json`));
  } catch (cause) {
    throw new SetupError(
      `${NATIVE_PACKAGE} is missing; add it with: npm install --ignore-scripts ${NATIVE_PACKAGE}@4.22.0`,
      { cause },
    );
  }
}

/** Puts this source's binding in place of any other, which stays if that fails. */
async function install(source: NativeSource, folder: string): Promise<void> {
  const binding = join(folder, "lib");
  const earlier = join(folder, "lib-earlier");
  const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });
  await remove(earlier);
  await mkdir(binding, { recursive: true });
  await rename(binding, earlier);
  try {
    await INSTALLERS[source](folder);
    await run(folder, LOAD);
    await writeFile(join(binding, "source"), source);
    await remove(earlier);
  } catch (error) {
    await remove(binding);
    await rename(earlier, binding);
    throw error;
  }
}

/**
 * Tries each source in turn until native TensorFlow loads, and returns the one that worked. One that works already is kept,
 * unless it came from another source. `folder` is that of TensorFlow's package.
 */
export async function installNativeTensorFlow(
  sources: readonly NativeSource[] = NATIVE_SOURCES,
  folder: string = packageFolder(),
): Promise<NativeSource | "already there"> {
  const present = await readFile(join(folder, "lib", "source"), "utf8").catch(() =>
    existsSync(join(folder, "conda-forge")) ? "conda-forge" : "stock",
  );
  const loads = (): Promise<boolean> =>
    run(folder, LOAD).then(
      () => true,
      () => false,
    );
  if (sources.includes(present as NativeSource) && (await loads())) return "already there";
  const problems: string[] = [];
  for (const source of sources) {
    try {
      await install(source, folder);
      return source;
    } catch (error) {
      problems.push(`${(error as Error).message} (${NEEDS[source]})`);
    }
  }
  throw new SetupError(`native TensorFlow could not be set up: ${problems.join("; then ")}`);
}
