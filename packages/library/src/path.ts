import { join } from "node:path";
import envPaths from "env-paths";

/** CLAIMS_LIBRARY, or else a file in the user's data folder. It has its own entry, so that asking loads no database. */
export function defaultLibraryPath(): string {
  return process.env.CLAIMS_LIBRARY || join(envPaths("claims", { suffix: "" }).data, "library.sqlite");
}
