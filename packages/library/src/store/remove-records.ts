import { resolve } from "node:path";
import { UsageError } from "@claims/core";
import type { Held, HoldingKey, Holdings } from "./holdings.ts";
import { siteOf } from "./known-sites.ts";

const MOST_LISTED = 20;
const LISTED_CHARACTERS = 80;

function ofSource(holdings: Holdings, name: string): HoldingKey[] {
  const exact = holdings.keys("source = ?1", name);
  return exact.length > 0 ? exact : holdings.keys("source = ?1", resolve(name));
}

/** One for each record, where all the passages of a reference record count as one. */
function distinctRecords(holdings: Holdings, matches: readonly Held[]): Held[] {
  const shownAt = (held: Held): unknown => {
    const row = holdings.shownRow(held) ?? 0;
    return held.entry.kind === "passage" ? holdings.keyAt(row).source : row;
  };
  return [...Map.groupBy(matches, shownAt).values()].flatMap((same) => same.slice(0, 1));
}

/** The name of a source or an entry fits more than one thing. */
export class AmbiguousNameError extends UsageError {
  override name = "AmbiguousNameError";
  /** A line for each of the first few things that it fits. */
  readonly matches: string[];

  constructor(name: string, matches: string[]) {
    super(
      `"${name}" has ${matches.length} matches, so nothing was removed; give an id with --source, or a file's whole path`,
    );
    this.matches = matches.slice(0, MOST_LISTED);
  }
}

/** Removes what a source gave, or the record with an id, and returns how many entries that was. */
export function removeNamed(holdings: Holdings, name: string, source?: string): number {
  const removeAll = (keys: readonly HoldingKey[]): number => {
    for (const key of keys) holdings.remove(key);
    return keys.length;
  };
  const withId = holdings.held("entry ->> 'id' = ?1", name);
  if (source !== undefined) {
    const named = ofSource(holdings, source)[0]?.source;
    return removeAll(withId.filter((held) => held.source === named));
  }
  const whole = ofSource(holdings, name);
  const wholeName = whole[0]?.source;
  if (wholeName === name || withId.length === 0) return removeAll(whole);
  const matches = [
    ...(wholeName ? [`${wholeName}: the whole source`] : []),
    ...distinctRecords(holdings, withId).map(
      (held) => `${held.source}: ${held.entry.quote.slice(0, LISTED_CHARACTERS)}`,
    ),
  ];
  if (matches.length > 1) throw new AmbiguousNameError(name, matches);
  const rows = new Set(withId.flatMap((held) => holdings.shownRow(held) ?? []));
  for (const row of rows) holdings.removeEverywhere(row);
  return rows.size;
}

/** Stops trusting a site, and removes the feed records that no other trusted site accounts for. */
export function distrust(holdings: Holdings, host: string): void {
  holdings.query("DELETE FROM sites WHERE site = ?").run(host);
  const sites = holdings.query<[string]>("SELECT site FROM sites").all().flat();
  for (const held of holdings.held("site = ?1", host)) {
    const other = siteOf(held.entry.url, sites);
    if (other) holdings.relabel(held, "site", other);
    else holdings.remove(held);
  }
}
