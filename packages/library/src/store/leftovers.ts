import { statSync } from "node:fs";
import { basename, isAbsolute } from "node:path";
import type { HoldingKey, Holdings } from "./holdings.ts";

const IS_PASSAGE = "entry ->> 'kind' = 'passage'";
const YEAR = /(?<![a-z\d])(?:19|20)\d\d(?![a-z\d])/gi;

/** What an import gave. */
export interface Given {
  source: string;
  digests: ReadonlySet<string>;
  /** Set when some records were bad. The id or address of each reference record that was read. */
  readRecords?: ReadonlySet<string>;
}

/** Equal for two paths to one file. Null for a file that is gone, and undefined where that cannot be told. */
function fileAt(path: string): string | null | undefined {
  try {
    const found = statSync(path, { bigint: true, throwIfNoEntry: false });
    return found ? (found.ino === 0n ? undefined : `${found.dev} ${found.ino}`) : null;
  } catch {
    return undefined;
  }
}

/** Last year's report has much in common with this year's, and is often deleted once it is in the library. */
function isOtherEdition(first: string, second: string): boolean {
  const ours = new Set(first.match(YEAR));
  const theirs = new Set(second.match(YEAR));
  return !ours.isSubsetOf(theirs) && !theirs.isSubsetOf(ours);
}

/** The names under which a file was added before: other paths to it, and missing files that held much the same. */
export function formerNames(holdings: Holdings, source: string): string[] {
  const file = isAbsolute(source) ? fileAt(source) : undefined;
  if (!file) return [];
  const quotesOf = (name: string): string[] =>
    holdings.select<[string]>("entry ->> 'quote'", "source = ?1", name).flat();
  let current: Set<string> | undefined;
  const names = holdings.query<[string]>("SELECT source FROM entries GROUP BY source UNION SELECT source FROM covered");
  return names
    .all()
    .flat()
    .filter((name) => {
      if (name === source || !isAbsolute(name)) return false;
      const other = fileAt(name);
      if (other !== null || isOtherEdition(name, source)) return other === file;
      const quotes = quotesOf(name);
      current ??= new Set(quotesOf(source));
      const shared = quotes.filter((quote) => current?.has(quote)).length;
      return basename(name) === basename(source) ? shared >= quotes.length / 2 : shared > quotes.length / 2;
    });
}

/** Puts what was held under a file's former name under its present one, less what the file has just given again. */
export function adopt(holdings: Holdings, former: string, { source, digests }: Given): void {
  const quotes = new Set(
    holdings.select<[string]>("entry ->> 'quote'", `source = ?1 AND ${IS_PASSAGE}`, source).flat(),
  );
  for (const old of holdings.held("source = ?1", former)) {
    const row = holdings.shownRow(old);
    const shown = row === undefined ? old : holdings.keyAt(row);
    const isGivenAgain =
      digests.has(old.digest) ||
      holdings.shownRow({ source, digest: old.digest }) !== undefined ||
      (old.entry.kind === "passage" ? quotes.has(old.entry.quote) : shown.source === source);
    if (isGivenAgain) holdings.remove(old);
    else holdings.relabel(old, "source", source);
  }
}

/**
 * Removes the passages that a source no longer has, which must not go on being quoted. Fact-checks stay, since a file
 * may hold only the latest ones, and so do passages that may belong to a bad record.
 */
export function removeStale(
  holdings: Holdings,
  { source, digests, readRecords }: Given,
): { removed: number; kept: number } {
  const absent = holdings.keys("source = ?1", source).filter(({ digest }) => !digests.has(digest));
  const isStale = ({ digest }: HoldingKey): boolean =>
    holdings
      .held(`digest = ?1 AND +source = ?2 AND ${IS_PASSAGE}`, digest, source)
      .some(({ entry }) => !readRecords || readRecords.has(entry.id) || readRecords.has(entry.url ?? ""));
  const stale = absent.filter(isStale);
  for (const key of stale) holdings.remove(key);
  return { removed: stale.length, kept: absent.length - stale.length };
}
