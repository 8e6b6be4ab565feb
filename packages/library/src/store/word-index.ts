import { contentWords } from "@claims/core";
import { bestRows, type ScoredRow } from "./best-rows.ts";
import type { Connection, Statement } from "./database.ts";

const MOST_QUERY_WORDS = 48;
/** BM25 reads every entry that has a query word. Leaving out the commonest words keeps that to about this many in any library. */
const MOST_POSTINGS = 12_000;
/** A word that a quarter of a large library has says little, and costs the most to read. */
const COMMON_WORD = { share: 0.25, leastEntries: 2000 };
const MOST_REMEMBERED_WORDS = 50_000;
const MOST_REMEMBERED_POSTINGS = 8_000_000;
/** Whole numbers leave SQLite far faster than fractions. */
const SCORE_STEPS = 10_000;
const HEAD_WEIGHT = 3;

// Words hold no quotation mark, so quoting them keeps them from being read as search syntax.
const quoted = (word: string): string => `"${word}"`;

/** Searches a library by words. Make a new one after the library has changed. */
export class WordIndex {
  readonly #count: Statement<[number]>;
  readonly #read: Statement<[string | null]>;
  /** A word in more entries than this is left out. */
  readonly #mostEntries: number;
  readonly #counts = new Map<string, number>();
  /** For a word, the rows that have it in rising order, each followed by its score. */
  readonly #postings = new Map<string, Int32Array>();
  #postingCount = 0;
  /** By row, for the latest search. */
  #totals = new Int32Array();
  #scored: number[] = [];

  constructor(connection: Connection, size: number) {
    this.#mostEntries = Math.min(
      MOST_POSTINGS,
      Math.max(COMMON_WORD.leastEntries, Math.floor(COMMON_WORD.share * size)),
    );
    const matching = "FROM entry_words WHERE entry_words MATCH ?";
    this.#count = connection.prepare(`SELECT count(*) FROM (SELECT 1 ${matching} LIMIT ${this.#mostEntries + 1})`);
    const scored = `SELECT rowid, CAST(1 - ${SCORE_STEPS} * bm25(entry_words, ${HEAD_WEIGHT}, 1) AS INTEGER) AS score ${matching}`;
    this.#read = connection.prepare(
      `WITH scored AS MATERIALIZED (${scored}) SELECT group_concat(rowid || ',' || score) FROM scored`,
    );
  }

  /** For each of a claim's content words, how many entries have it; counting stops at the very common. */
  counts(claim: string): Map<string, number> {
    if (this.#counts.size > MOST_REMEMBERED_WORDS) this.#counts.clear();
    return new Map(
      [...new Set(contentWords(claim))].slice(0, MOST_QUERY_WORDS).map((word) => {
        const count = this.#counts.get(word) ?? this.#count.get(quoted(word))?.[0] ?? 0;
        this.#counts.set(word, count);
        return [word, count];
      }),
    );
  }

  /** BM25 is a sum over words, and words recur from claim to claim, so SQLite scores each just once. */
  #postingsOf(word: string): Int32Array {
    const known = this.#postings.get(word);
    if (known) return known;
    if (this.#postingCount > MOST_REMEMBERED_POSTINGS) {
      this.#postings.clear();
      this.#postingCount = 0;
    }
    const [listed] = this.#read.get(quoted(word)) ?? [];
    const postings = new Int32Array(JSON.parse(`[${listed ?? ""}]`));
    this.#postings.set(word, postings);
    this.#postingCount += postings.length / 2;
    return postings;
  }

  /** The best rows by BM25, best first, and any row's score until the next search. */
  search(counts: Map<string, number>, top: number): { best: ScoredRow[]; scoreOf(row: number): number } {
    let read = 0;
    const lists = [...counts]
      .sort(([, a], [, b]) => a - b)
      .filter(([, count]) => {
        read += count;
        return count > 0 && count <= this.#mostEntries && read <= MOST_POSTINGS;
      })
      .map(([word]) => this.#postingsOf(word));
    for (const row of this.#scored) this.#totals[row] = 0;
    const lastRow = Math.max(...lists.map((postings) => postings.at(-2) ?? 0));
    if (lastRow >= this.#totals.length) this.#totals = new Int32Array(lastRow + 1);
    const [totals, scored]: [Int32Array, number[]] = [this.#totals, []];
    for (const postings of lists) {
      for (let place = 0; place < postings.length; place += 2) {
        const row = postings[place] as number;
        if (totals[row] === 0) scored.push(row);
        totals[row] = (totals[row] as number) + (postings[place + 1] as number);
      }
    }
    this.#scored = scored;
    const scoreOf = (row: number): number => (totals[row] ?? 0) / SCORE_STEPS;
    return { best: bestRows(scored, scoreOf, top), scoreOf };
  }
}
