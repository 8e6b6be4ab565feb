import { at, type Candidate, type EvidenceSource, type TaskOptions, UsageError } from "@claims/core";
import { loadCrossEncoder, loadEncoder, MINILM, RERANKER } from "@claims/embeddings/encoder";
import type { Incoming } from "./import/incoming.ts";
import { defaultLibraryPath } from "./path.ts";
import { rank, searchText } from "./rank.ts";
import { addRecords, type ImportOptions, type ImportSummary, removeRows } from "./store/add-records.ts";
import { type Connection, connect, IN_MEMORY, isDatabase, libraryError } from "./store/database.ts";
import { hostOf } from "./store/known-sites.ts";
import { retrieve } from "./store/retrieve.ts";
import { VectorIndex } from "./store/vector-store.ts";

export interface SourceSummary {
  source: string;
  factChecks: number;
  passages: number;
}

/** Fact-checks and reference documents in one SQLite file. Models are loaded when first needed. Dispose of it when done. */
export class Library implements EvidenceSource {
  readonly path: string;
  readonly #connection: Connection;
  #encoder: ReturnType<typeof loadEncoder> | undefined;
  #reranker: ReturnType<typeof loadCrossEncoder> | undefined;
  #vectors: { index: VectorIndex; version: string } | undefined;

  /** Opens a library, or with `create` makes it. ":memory:" is one that is never saved. */
  constructor(path: string = defaultLibraryPath(), { create = false }: { create?: boolean } = {}) {
    this.path = path;
    this.#connection = connect(path, create);
  }

  /** Opens a library, or reads any file that `add` accepts into one in memory. */
  static async open(path: string = defaultLibraryPath(), options: ImportOptions = {}): Promise<Library> {
    if (isDatabase(path)) return new Library(path);
    const library = new Library(IN_MEMORY);
    await library.add(path, options);
    return library;
  }

  #rows<Row>(query: string, ...values: unknown[]): Row[] {
    try {
      return this.#connection.prepare(query).raw().all(values) as Row[];
    } catch (error) {
      throw libraryError(this.path, error);
    }
  }

  #loadEncoder({ signal, onProgress }: TaskOptions): ReturnType<typeof loadEncoder> {
    this.#encoder ??= loadEncoder(MINILM, { signal, onProgress });
    return this.#encoder;
  }

  /** Adds a file, `datacommons` or `politifact`. Adding again changes only what has changed. */
  async add(source: string, options: ImportOptions = {}): Promise<ImportSummary> {
    const { openSource } = await import("./import/open-source.ts");
    const { name, items } = await openSource(source, options);
    return this.addRecords(name, items, options);
  }

  /** Adds records that a program made, under the name `source`. */
  addRecords(
    source: string,
    items: Iterable<Incoming> | AsyncIterable<Incoming>,
    options: ImportOptions = {},
  ): Promise<ImportSummary> {
    return addRecords(this.#connection, () => this.#loadEncoder(options), { source, items }, options).catch((error) =>
      Promise.reject(libraryError(this.path, error)),
    );
  }

  sources(): SourceSummary[] {
    const query = "SELECT source, count(*), sum(entry ->> 'kind' = 'passage') FROM entries GROUP BY source";
    return this.#rows<[string, number, number]>(query).map(([source, all, passages]) => ({
      source,
      factChecks: all - passages,
      passages,
    }));
  }

  /** Removes what came from a source, or the entries with an id, and returns how many there were. */
  remove(sourceOrId: string): number {
    const rows = this.#rows<[number]>(
      "SELECT row FROM entries WHERE source = ?1 OR entry ->> 'id' = ?1",
      sourceOrId,
    ).flat();
    removeRows(this.#connection, rows);
    return rows.length;
  }

  /** The sites whose records are taken from open feeds. */
  sites(): string[] {
    return this.#rows<[string]>("SELECT site FROM sites ORDER BY site").flat();
  }

  /** Withdrawing trust also removes the records that were here because of it. */
  setTrusted(site: string, isTrusted: boolean): void {
    const host = hostOf(site.includes("://") ? site : `https://${site}`);
    if (!host?.includes(".")) throw new UsageError(`"${site}" is not a site; write it like factcheck.org`);
    if (!isTrusted)
      removeRows(this.#connection, this.#rows<[number]>("SELECT row FROM entries WHERE site = ?", host).flat());
    this.#connection
      .prepare(isTrusted ? "REPLACE INTO sites VALUES (?)" : "DELETE FROM sites WHERE site = ?")
      .run([host]);
  }

  /** Loaded again after any change, by this process or another. */
  #vectorIndex(): VectorIndex {
    const version = String(this.#rows("SELECT data_version, total_changes() FROM pragma_data_version"));
    if (this.#vectors?.version !== version) this.#vectors = { index: new VectorIndex(this.#connection), version };
    return this.#vectors.index;
  }

  async search(claims: readonly string[], top: number, options: TaskOptions = {}): Promise<Candidate[][]> {
    if (claims.length === 0 || this.#rows("SELECT 1 FROM entries LIMIT 1").length === 0) return claims.map(() => []);
    const { signal, onProgress } = options;
    const texts = claims.map(searchText);
    const vectors = await (await this.#loadEncoder(options)).embed(texts, { signal });
    const reranker = (): ReturnType<typeof loadCrossEncoder> =>
      (this.#reranker ??= loadCrossEncoder(RERANKER, { signal, onProgress }));
    const results: Candidate[][] = [];
    try {
      const index = this.#vectorIndex();
      for (const [place, text] of texts.entries()) {
        signal?.throwIfAborted();
        const ranked = await rank(text, retrieve(this.#connection, index, text, at(vectors, place), top), reranker);
        results.push(
          ranked.slice(0, top).map(({ entry, cosine }) => ({ ...entry, similarity: Math.max(0, Math.min(1, cosine)) })),
        );
        onProgress?.({ task: "Searching the library", done: place + 1, total: claims.length, unit: "claims" });
      }
    } catch (error) {
      throw libraryError(this.path, error);
    }
    return results;
  }

  dispose(): void {
    // The driver closes only when its statements are collected, so the log is folded into the file here.
    this.#connection.exec("PRAGMA wal_checkpoint(PASSIVE)");
    this.#connection.close();
    for (const model of [this.#encoder, this.#reranker])
      model?.then(
        (loaded) => loaded.dispose(),
        () => {},
      );
  }
}
