import { existsSync } from "node:fs";
import { at, type EvidenceSource, UsageError } from "@claims/core";
import type { ImportOptions, Library } from "@claims/library";
import { defaultLibraryPath } from "@claims/library/path";

export interface LibraryOptions extends ImportOptions {
  /** A library, or a file that one would accept. By default the user's own, if there is one. */
  library?: string;
  /** Also search Google's Fact Check Tools, which sends it the claims. The key is read from GOOGLE_FACT_CHECK_KEY. */
  online?: boolean;
}

type Source = EvidenceSource & { dispose(): void };

/** Google's results pass through a library in memory, so that the same sites are trusted and the same rules apply. */
async function withGoogle(local: Library | undefined, key: string): Promise<Source> {
  const { searchGoogle } = await import("@claims/library/google");
  const fetched = new (await import("@claims/library")).Library(":memory:");
  const trusted = local?.sites() ?? fetched.sites();
  for (const site of new Set([...trusted, ...fetched.sites()])) fetched.setTrusted(site, trusted.includes(site));
  return {
    async search(claims, top, options) {
      await fetched.addRecords("Google", searchGoogle(claims, key, options), options);
      const [own, online] = [await local?.search(claims, top, options), await fetched.search(claims, top, options)];
      return online.map((found, index) => {
        const known = own ? at(own, index) : [];
        const fresh = found.filter(
          ({ url, quote }) => !known.some((other) => other.url === url && other.quote === quote),
        );
        return [...known, ...fresh].sort((a, b) => b.similarity - a.similarity).slice(0, top);
      });
    },
    dispose() {
      local?.dispose();
      fetched.dispose();
    },
  };
}

/** Undefined when there is nowhere to look. */
export async function openLibrary({ library, online, ...options }: LibraryOptions): Promise<Source | undefined> {
  const key = process.env.GOOGLE_FACT_CHECK_KEY;
  if (online && !key)
    throw new UsageError("--online needs a Google Fact Check Tools key; put it in GOOGLE_FACT_CHECK_KEY");
  const path = library ?? [defaultLibraryPath()].find(existsSync);
  const local = path === undefined ? undefined : await (await import("@claims/library")).Library.open(path, options);
  return online && key ? withGoogle(local, key) : local;
}
