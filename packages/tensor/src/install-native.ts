import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdir, readdir, realpath } from "node:fs/promises";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { SetupError } from "@claims/core";
import { NATIVE_PACKAGE } from "./backend.ts";

export const NATIVE_SOURCES = ["stock", "conda-forge"] as const;
export type NativeSource = (typeof NATIVE_SOURCES)[number];

async function succeeds(command: string, args: string[], cwd: string): Promise<boolean> {
  // Their output goes to standard error, with all other progress.
  const child = spawn(command, args, { cwd, stdio: ["ignore", 2, 2] });
  const [status] = await once(child, "close").catch(() => [1]);
  return status === 0;
}

const INSTALLERS: Record<NativeSource, (folder: string) => Promise<boolean>> = {
  stock: (folder) => succeeds(process.execPath, ["scripts/install.js", "gpu", "download"], folder),
  "conda-forge": async (folder) => {
    const library = join(folder, "conda-forge");
    const nodeHeaders = join(dirname(await realpath(process.execPath)), "..", "include", "node");
    const sources = (await readdir(join(folder, "binding"))).filter((name) => name.endsWith(".cc"));
    await mkdir(join(folder, "lib", "napi-v8"), { recursive: true });
    // Later builds need a newer libstdc++ than Debian 12 has.
    const create = [
      "create",
      "--yes",
      "--quiet",
      "--prefix",
      library,
      "-c",
      "conda-forge",
      "libtensorflow=2.15.0=cpu*",
    ];
    const compile = [
      ...["-O2", "-std=c++17", "-shared", "-fPIC", "-DNAPI_VERSION=8", "-DNODE_GYP_MODULE_NAME=tfjs_binding"],
      ...[`-I${nodeHeaders}`, `-I${library}/include`, ...sources.map((name) => join("binding", name))],
      ...[`-L${library}/lib`, `-Wl,-rpath,${library}/lib`, "-ltensorflow", "-ltensorflow_framework"],
      ...["-o", "lib/napi-v8/tfjs_binding.node"],
    ];
    return (await succeeds("micromamba", create, folder)) && succeeds("g++", compile, folder);
  },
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

/** Tries each source in turn until native TensorFlow loads, and returns the one that worked. */
export async function installNativeTensorFlow(
  sources: readonly NativeSource[] = NATIVE_SOURCES,
): Promise<NativeSource | "already there"> {
  const folder = packageFolder();
  const probe = "process.env.TF_CPP_MIN_LOG_LEVEL = 3; try { require('.') } catch { process.exit(1) }";
  const loads = (): Promise<boolean> => succeeds(process.execPath, ["-e", probe], folder);
  if (await loads()) return "already there";
  for (const source of sources) if ((await INSTALLERS[source](folder)) && (await loads())) return source;
  throw new SetupError(
    "native TensorFlow could not be set up; the stock build needs storage.googleapis.com, and conda-forge's needs Linux, micromamba and g++",
  );
}
