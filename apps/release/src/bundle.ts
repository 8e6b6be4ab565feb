import { existsSync, globSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, posix } from "node:path";
import { run } from "./run.ts";
import { stage } from "./stage.ts";
import type { Manifest, Package } from "./workspace.ts";

// A package manager takes a git dependency's own dependencies from the manifest that is committed, in which siblings have no
// address. So what is installed from git carries all that it needs. It is made on the user's machine, for that platform alone.

const BUNDLE = "bundle";
const INSTALL = "npm install --ignore-scripts --no-package-lock --no-bin-links --no-audit --no-fund".split(" ");

/** What Claims never loads, under node_modules. */
const UNUSED = [
  `onnxruntime-node/bin/*/!(${process.platform})`,
  `onnxruntime-node/bin/*/*/!(${process.arch})`,
  "onnxruntime-web/dist/!(ort.node.min.*|ort-wasm-simd-threaded.mjs|ort-wasm-simd-threaded.wasm)",
  "@tensorflow/*/dist/**/!(*.node).js",
  "protobufjs/cli",
  "**/*.{js,cjs,mjs,ts,cts,mts}.map",
];

function hasNativeRuntime(folder: string): Promise<boolean> {
  return run(folder, [
    process.execPath,
    "-e",
    'process.env.ORT_DISABLE_TELEMETRY = 1; require("onnxruntime-node")',
  ]).then(
    () => true,
    () => false,
  );
}

/** Writes a package with all of its dependencies into `bundle`, in the given folder. */
export async function bundle(own: Package, parent: string): Promise<void> {
  const folder = join(parent, BUNDLE);
  rmSync(folder, { recursive: true, force: true });
  stage(own, folder);
  await run(folder, INSTALL);
  const modules = join(folder, "node_modules");
  if (existsSync(join(modules, "onnxruntime-node")) && !(await hasNativeRuntime(folder)))
    await run(folder, [...INSTALL, "--save-prod", "onnxruntime-web"]);
  for (const path of globSync(UNUSED, { cwd: modules })) rmSync(join(modules, path), { recursive: true, force: true });
}

/** Rewrites the manifest in a package's own folder, so that the package is its bundle. Only for a temporary clone. */
export function pointAtBundle({ folder }: Package): void {
  const staged: Manifest = JSON.parse(readFileSync(join(folder, BUNDLE, "package.json"), "utf8"));
  const moved = (key: string, value: unknown): unknown =>
    ["types", "default", ...Object.keys(staged.bin ?? {})].includes(key) && typeof value === "string"
      ? `./${posix.join(BUNDLE, value)}`
      : value;
  const manifest = { ...staged, files: [BUNDLE], dependencies: undefined };
  writeFileSync(join(folder, "package.json"), `${JSON.stringify(manifest, moved, 2)}\n`);
}
