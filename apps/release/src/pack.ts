import { mkdir, mkdtempDisposable, rename } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "./run.ts";
import { stage } from "./stage.ts";
import { type Package, RELEASE, tarballOf } from "./workspace.ts";

/** Makes a package's tarball from what is built. */
export async function pack(own: Package): Promise<void> {
  await mkdir(RELEASE, { recursive: true });
  await using folder = await mkdtempDisposable(join(tmpdir(), "claims-stage-"));
  stage(own, folder.path);
  const name = await run(folder.path, ["npm", "pack", "--silent", "--pack-destination", RELEASE]);
  await rename(join(RELEASE, name), tarballOf(own));
}
