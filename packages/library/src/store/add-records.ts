import { at, contentWords, type LibraryEntry, type TaskOptions, textKey } from "@claims/core";
import { jsonDigest } from "@claims/core/files";
import type { Embedder } from "@claims/embeddings";
import type { Incoming, IncomingRecord } from "../import/incoming.ts";
import { type Connection, inTransaction } from "./database.ts";
import { hostOf, siteOf } from "./known-sites.ts";
import { writeVectors } from "./vector-store.ts";

export interface ImportSummary {
  added: number;
  replaced: number;
  unchanged: number;
  /** From an open feed, and not on a trusted site. */
  setAside: number;
  otherLanguage: number;
  bad: number;
}

export interface ImportOptions extends TaskOptions {
  /** Told of each bad record, with its place. */
  onProblem?: (message: string) => void;
}

interface Prepared {
  entry: LibraryEntry;
  identity: string;
  digest: string;
  hasOwnId: boolean;
  site: string | null;
  head: string;
  body: string;
}

type Stored = [row: number, digest: string, source: string, entry: string];

const BATCH = 2048;
/** The share of words that a corrected claim still has in common with the old one. */
const CORRECTION_OVERLAP = 0.6;

function digestOf(value: unknown): string {
  return jsonDigest(value).slice(0, 16);
}

function prepare({ id, body = "", entry }: IncomingRecord, site: string | null): Prepared {
  const { kind, quote, title, url, publisher, claimant, claimDate, date } = entry;
  const unnamed = digestOf([kind, textKey(quote), url ?? [publisher, claimant, claimDate ?? date]]);
  const page = kind === "fact-check" && url ? url.replace(/^https?:\/\/(?:www\.)?|\/$/g, "") : undefined;
  return {
    entry: { id: id ?? unnamed, ...entry },
    identity: page ?? (id ? `${hostOf(url) ?? publisher ?? ""} ${id}` : unnamed),
    digest: digestOf([id, entry, body]),
    hasOwnId: id !== undefined,
    site,
    head: kind === "fact-check" && title ? `${quote} ${title}` : quote,
    body,
  };
}

function overlap(first: string, second: string): number {
  const [a, b] = [new Set(contentWords(first)), new Set(contentWords(second))];
  return [...a].filter((word) => b.has(word)).length / Math.max(a.size, b.size, 1);
}

/** One page may check several claims, and two files may use the same ids, so sharing an identity is not enough. */
function correctedRow(record: Prepared, source: string, others: Stored[]): number | undefined {
  const scored = others.map(([row, , oldSource, json]) => {
    const old: LibraryEntry = JSON.parse(json);
    const isSameId = record.hasOwnId && old.id === record.entry.id && (oldSource === source || Boolean(old.url));
    return { row, likeness: isSameId ? 2 : overlap(old.quote, record.entry.quote) };
  });
  return scored.filter(({ likeness }) => likeness >= CORRECTION_OVERLAP).sort((a, b) => b.likeness - a.likeness)[0]
    ?.row;
}

/** Stores records batch by batch. A record that is already there is skipped, so a stopped import resumes by being run again. */
export async function addRecords(
  connection: Connection,
  embedder: () => Promise<Embedder>,
  { source, items }: { source: string; items: Iterable<Incoming> | AsyncIterable<Incoming> },
  { signal, onProgress, onProblem }: ImportOptions,
): Promise<ImportSummary> {
  const summary: ImportSummary = { added: 0, replaced: 0, unchanged: 0, setAside: 0, otherLanguage: 0, bad: 0 };
  const sites = connection.prepare("SELECT site FROM sites").all().flat() as string[];
  const lookUp = connection.prepare("SELECT row, digest, source, entry FROM entries WHERE identity = ?");
  const insert = connection.prepare(
    "INSERT INTO entries (identity, digest, source, site, entry, head, body) VALUES (?, ?, ?, ?, ?, ?, ?)",
  );
  const remove = connection.prepare("DELETE FROM entries WHERE row = ?");
  /** The rows that this import has added or found again. They are not each other's corrections. */
  const seen = new Set<number>();
  let [pending, done]: [Prepared[], number] = [[], 0];

  function isStored({ identity, digest }: Prepared): boolean {
    const same = (lookUp.all(identity) as Stored[]).find(([, stored]) => stored === digest);
    if (same) seen.add(same[0]);
    if (same) summary.unchanged++;
    return same !== undefined;
  }

  async function flush(): Promise<void> {
    const vectors =
      pending.length === 0
        ? []
        : await (await embedder()).embed(
            pending.map(({ head }) => head),
            { signal },
          );
    inTransaction(connection, () => {
      const changes = pending.flatMap((record, index) => {
        // Asked again, since the batch itself or another process may have stored it by now.
        if (isStored(record)) return [];
        const { identity, digest, site, entry, head, body } = record;
        const old = correctedRow(
          record,
          source,
          (lookUp.all(identity) as Stored[]).filter(([row]) => !seen.has(row)),
        );
        if (old !== undefined) remove.run(old);
        summary[old === undefined ? "added" : "replaced"]++;
        const row = Number(
          insert.run(identity, digest, source, site, JSON.stringify(entry), head, body).lastInsertRowid,
        );
        seen.add(row);
        return [...(old === undefined ? [] : [{ row: old }]), { row, vector: at(vectors, index) }];
      });
      writeVectors(connection, changes);
    });
    pending = [];
  }

  for await (const item of items) {
    signal?.throwIfAborted();
    if ("problem" in item) {
      summary.bad++;
      onProblem?.(`${source} ${item.place} ${item.problem}`);
    } else if ("otherLanguage" in item) summary.otherLanguage++;
    else {
      const site = item.needsTrustedSite ? siteOf(item.entry.url, sites) : null;
      const record = site === undefined ? undefined : prepare(item, site);
      if (!record) summary.setAside++;
      else if (!isStored(record)) pending.push(record);
    }
    if (pending.length >= BATCH) await flush();
    onProgress?.({ task: `Importing ${source}`, done: ++done, unit: "records" });
  }
  await flush();
  // A passage that a document no longer holds must not go on being quoted. A bad record may have been one, so it holds this off.
  if (summary.bad === 0) {
    const passages = connection
      .prepare("SELECT row FROM entries WHERE source = ? AND entry ->> 'kind' = 'passage'")
      .all(source)
      .flat() as number[];
    removeRows(
      connection,
      passages.filter((row) => !seen.has(row)),
    );
  }
  onProgress?.({ task: `Importing ${source}`, done, total: done, unit: "records" });
  return summary;
}

export function removeRows(connection: Connection, rows: readonly number[]): void {
  if (rows.length === 0) return;
  const remove = connection.prepare("DELETE FROM entries WHERE row = ?");
  inTransaction(connection, () => {
    for (const row of rows) remove.run(row);
    writeVectors(
      connection,
      rows.map((row) => ({ row })),
    );
  });
}
