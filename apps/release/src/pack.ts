import { mkdir, mkdtemp, rename, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { run } from "./run.ts";
import { stage } from "./stage.ts";
import { GIT_REPOSITORY, type Package, RELEASE, tarballOf } from "./workspace.ts";

const GIT = ["git", "-c", "user.name=Claims", "-c", "user.email=claims@localhost", "-c", "commit.gpgsign=false"];

/** npm installs only from a repository's root, so each package is a branch of its own. */
async function commitToBranch({ id }: Package, folder: string): Promise<void> {
  await run(RELEASE, [...GIT, "init", "--bare", GIT_REPOSITORY]);
  for (const args of [["init"], ["add", "--all", "--force"], ["commit", "--no-verify", "--message", `Build ${id}`]])
    await run(folder, [...GIT, ...args]);
  const commit = await run(folder, [...GIT, "rev-parse", "HEAD"]);
  // The tag keeps a commit that someone's lock file names, once the branch has moved on.
  await run(folder, [
    ...GIT,
    "push",
    "--force",
    GIT_REPOSITORY,
    `HEAD:refs/heads/${id}`,
    `HEAD:refs/tags/${id}-${commit.slice(0, 12)}`,
  ]);
  // npm fails on a repository whose HEAD names no branch.
  await run(GIT_REPOSITORY, [...GIT, "symbolic-ref", "HEAD", `refs/heads/${id}`]);
}

/** Makes a package's tarball and its branch, from what is built. */
export async function pack(own: Package): Promise<void> {
  await mkdir(RELEASE, { recursive: true });
  const folder = await mkdtemp(join(tmpdir(), "claims-stage-"));
  try {
    stage(own, folder);
    await rename(
      join(RELEASE, await run(folder, ["npm", "pack", "--silent", "--pack-destination", RELEASE])),
      tarballOf(own),
    );
    await commitToBranch(own, folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
