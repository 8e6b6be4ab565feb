import { execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readdirSync, realpathSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { localServer, scratchFolder } from "#testing";
import { needsNativeTensorFlow } from "../../../testing/tensorflow.ts";
import { NATIVE_PACKAGE } from "./backend.ts";
import { installNativeTensorFlow } from "./install-native.ts";

const INSTALLED = realpathSync(dirname(createRequire(import.meta.url).resolve(`${NATIVE_PACKAGE}/package.json`)));

/** A copy of TensorFlow's package as it is installed, before any set-up. */
function freshPackage() {
  const root = scratchFolder();
  const folder = join(root, "package");
  for (const entry of ["package.json", "binding.gyp", "binding", "dist", "scripts"])
    cpSync(join(INSTALLED, entry), join(folder, entry), { recursive: true });
  symlinkSync(join(INSTALLED, "../.."), join(root, "node_modules"));
  mkdirSync(join(folder, "node_modules/.bin"), { recursive: true });
  symlinkSync(
    join(root, "node_modules/@mapbox/node-pre-gyp/bin/node-pre-gyp"),
    join(folder, "node_modules/.bin/node-pre-gyp"),
  );
  return folder;
}

/** Stands in for storage.googleapis.com. What has no archive here is not found. */
async function storage({ library, binding }) {
  const { url } = await localServer((request, response) => {
    const archive = request.url.includes("/libtensorflow-") ? library : binding;
    response.writeHead(archive ? 200 : 404, { "content-length": archive?.length ?? 9 }).end(archive ?? "Not found");
  });
  vi.stubEnv("TFJS_NODE_CDN_STORAGE", `${url}/`);
  vi.stubEnv("npm_config_tfjs_binding_binary_host_mirror", url);
}

const tarOf = (cwd, ...entries) => execFileSync("tar", ["-cz", ...entries], { cwd });

/** Links to the library that this machine has set up, which is too large to send. */
function libraryArchive() {
  const prefix = ["conda-forge", "deps"].map((name) => join(INSTALLED, name)).find(existsSync);
  const links = scratchFolder();
  for (const name of ["include", "lib"]) symlinkSync(join(prefix, name), join(links, name));
  return tarOf(links, "include", "lib");
}

beforeEach(() => {
  for (const name of ["HTTPS_PROXY", "https_proxy", "HTTP_PROXY", "http_proxy"]) vi.stubEnv(name, undefined);
  vi.spyOn(process.stderr, "write").mockReturnValue(true);
});

test("the stock set-up compiles its binding where the server has none, and downloads it where it has", async (context) => {
  await needsNativeTensorFlow(context);
  const library = libraryArchive();
  const compiled = freshPackage();
  await storage({ library });
  expect(await installNativeTensorFlow(["stock"], compiled)).toBe("stock");
  expect(existsSync(join(compiled, "build-tmp-napi-v8"))).toBe(true);

  const downloaded = freshPackage();
  await storage({ library, binding: tarOf(join(compiled, "lib"), "napi-v8") });
  expect(await installNativeTensorFlow(["stock"], downloaded)).toBe("stock");
  expect(existsSync(join(downloaded, "build-tmp-napi-v8"))).toBe(false);
  expect(await installNativeTensorFlow(undefined, downloaded)).toBe("already there");
});

test("a failure gives the cause for each source, and keeps the binding that was there", async () => {
  const folder = freshPackage();
  mkdirSync(join(folder, "lib/earlier"), { recursive: true });
  await storage({});
  await expect(installNativeTensorFlow(["stock"], folder)).rejects.toThrow(/TAR_BAD_ARCHIVE.*storage\.googleapis\.com/);
  vi.stubEnv("PATH", "");
  await expect(installNativeTensorFlow(undefined, folder)).rejects.toThrow(/npm is not on the PATH.*micromamba is not/);
  vi.unstubAllEnvs();
  expect(readdirSync(join(folder, "lib"))).toEqual(["earlier"]);
});
