import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { UsageError } from "@claims/core";
import { parse } from "yaml";

type Versions = Record<string, string>;

export interface Manifest {
  name: string;
  private?: boolean;
  repository?: { type: "git"; url: string };
  files: string[];
  exports?: Record<string, { types: string; default: string }>;
  bin?: Record<string, string>;
  dependencies?: Versions;
  peerDependencies?: Versions;
  peerDependenciesMeta?: Record<string, { optional: boolean }>;
}

export interface Package {
  /** Its name without the scope. */
  id: string;
  folder: string;
  manifest: Manifest;
}

export const ROOT: string = fileURLToPath(new URL("../../..", import.meta.url));
export const RELEASE: string = join(ROOT, "release");

export const ROOT_MANIFEST: { packageManager: string } = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8"));
export const CATALOG: Versions = parse(readFileSync(join(ROOT, "pnpm-workspace.yaml"), "utf8")).catalog;

/** The public packages, by their full names. */
export const PACKAGES: Map<string, Package> = new Map(
  ["packages", "apps"]
    .flatMap((group) => readdirSync(join(ROOT, group)).map((id) => ({ id, folder: join(ROOT, group, id) })))
    .map(
      (place): Package => ({
        ...place,
        manifest: JSON.parse(readFileSync(join(place.folder, "package.json"), "utf8")),
      }),
    )
    .filter(({ manifest }) => !manifest.private)
    .map((found) => [found.manifest.name, found]),
);

/** All of them, if none is named. */
export function packagesNamed(ids: readonly string[]): Package[] {
  const all = [...PACKAGES.values()];
  const unknown = ids.find((id) => !PACKAGES.has(`@claims/${id}`));
  if (unknown)
    throw new UsageError(`there is no package "${unknown}"; choose from ${all.map(({ id }) => id).join(", ")}`);
  return all.filter(({ id }) => ids.length === 0 || ids.includes(id));
}

export function tarballOf({ id }: Package): string {
  return join(RELEASE, `claims-${id}.tgz`);
}
