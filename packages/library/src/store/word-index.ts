import { contentWords } from "@claims/core";
import type { Connection } from "./database.ts";

const MOST_QUERY_WORDS = 48;
/** BM25 reads every entry that has a query word. Leaving out the commonest words keeps that to about this many in any library. */
const MOST_POSTINGS = 12_000;
const MOST_REMEMBERED_WORDS = 50_000;
const RESULTS = 200;
const HEAD_WEIGHT = 3;

// Words hold no quotation mark, so quoting them keeps them from being read as search syntax.
const quoted = (word: string): string => `"${word}"`;

/** Searches a library by words. Make a new one after the library has changed. */
export class WordIndex {
  readonly #count: ReturnType<Connection["prepare"]>;
  readonly #search: ReturnType<Connection["prepare"]>;
  readonly #counts = new Map<string, number>();

  constructor(connection: Connection) {
    const matching = "FROM entry_words WHERE entry_words MATCH ?";
    this.#count = connection.prepare(`SELECT count(*) FROM (SELECT 1 ${matching} LIMIT ${MOST_POSTINGS + 1})`).raw();
    this.#search = connection
      .prepare(
        `SELECT rowid, -bm25(entry_words, ${HEAD_WEIGHT}, 1) AS score ${matching} ORDER BY score DESC LIMIT ${RESULTS}`,
      )
      .raw();
  }

  /** For each of a claim's content words, how many entries have it; counting stops at the very common. */
  counts(claim: string): Map<string, number> {
    if (this.#counts.size > MOST_REMEMBERED_WORDS) this.#counts.clear();
    return new Map(
      [...new Set(contentWords(claim))].slice(0, MOST_QUERY_WORDS).map((word) => {
        const count = this.#counts.get(word) ?? (this.#count.get([quoted(word)]) as [number])[0];
        this.#counts.set(word, count);
        return [word, count];
      }),
    );
  }

  /** The best rows by BM25, best first, and the most that any other row can score. */
  search(counts: Map<string, number>): { scores: Map<number, number>; floor: number } {
    let postings = 0;
    const query = [...counts]
      .sort(([, a], [, b]) => a - b)
      .filter(([, count]) => {
        postings += count;
        return postings <= MOST_POSTINGS;
      })
      .map(([word]) => quoted(word));
    const found = (query.length > 0 ? this.#search.all([query.join(" OR ")]) : []) as [row: number, score: number][];
    return { scores: new Map(found), floor: found[RESULTS - 1]?.[1] ?? 0 };
  }
}
