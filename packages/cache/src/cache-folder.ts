import { join, resolve } from "node:path";
import envPaths from "env-paths";

/** CLAIMS_CACHE_DIR, or else the user's cache folder. */
export function cacheFolder(): string {
  return resolve(process.env.CLAIMS_CACHE_DIR || envPaths("claims", { suffix: "" }).cache);
}

/** Where entries are made. What lies there for a day is removed. */
export function unfinishedFolder(): string {
  return join(cacheFolder(), "unfinished");
}
