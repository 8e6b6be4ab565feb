import { contentWords, type LibraryEntry } from "@claims/core";
import type { Connection } from "./database.ts";
import type { VectorIndex } from "./vector-store.ts";

export interface Retrieved {
  entry: LibraryEntry;
  /** The claim with its title: what was embedded. */
  head: string;
  cosine: number;
  /** BM25, as a share of the best candidate's. */
  wordScore: number;
}

const WORD_RESULTS = 200;
const CANDIDATES_OF_EACH_KIND = 20;
const MOST_QUERY_WORDS = 48;
const HEAD_WEIGHT = 3;

/** The entries that are nearest to a claim by its words, together with those nearest by meaning. */
export function retrieve(
  connection: Connection,
  vectors: VectorIndex,
  claim: string,
  vector: Float32Array,
  atLeast: number,
): Retrieved[] {
  const count = Math.max(atLeast, CANDIDATES_OF_EACH_KIND);
  // Words hold no quotation mark, so quoting them keeps them from being read as search syntax.
  const query = [...new Set(contentWords(claim))]
    .slice(0, MOST_QUERY_WORDS)
    .map((word) => `"${word}"`)
    .join(" OR ");
  const search = `SELECT rowid, -bm25(entry_words, ${HEAD_WEIGHT}, 1) AS score FROM entry_words WHERE entry_words MATCH ? ORDER BY score DESC LIMIT ${WORD_RESULTS}`;
  const byWords = (query ? connection.prepare(search).raw().all([query]) : []) as [row: number, score: number][];
  const wordScores = new Map(byWords);
  const [best, unlisted] = [byWords[0]?.[1] || 1, byWords[WORD_RESULTS - 1]?.[1] ?? 0];
  const rows = [...byWords.slice(0, count).map(([row]) => row), ...vectors.nearest(vector, count)];
  const found = connection
    .prepare("SELECT row, entry, head FROM entries WHERE row IN (SELECT value FROM json_each(?))")
    .raw()
    .all([JSON.stringify(rows)]);
  return (found as [number, string, string][]).map(([row, entry, head]) => ({
    entry: JSON.parse(entry),
    head,
    cosine: vectors.cosine(vector, row),
    wordScore: (wordScores.get(row) ?? unlisted) / best,
  }));
}
