import type { LibraryEntry } from "@claims/core";
import type { ScoredRow } from "./best-rows.ts";
import type { Connection, Statement } from "./database.ts";
import { phraseShare } from "./shared-phrases.ts";
import { VectorIndex } from "./vector-index.ts";
import { WordIndex } from "./word-index.ts";

export interface Retrieved {
  entry: LibraryEntry;
  /** The claim with its title: what was embedded. */
  head: string;
  cosine: number;
  /** From 0 to 1: BM25 against the best candidate's. */
  wordScore: number;
  /** From 0 to 1: how much of the claim the entry repeats word for word. */
  phraseScore: number;
}

const CANDIDATES_OF_EACH_KIND = 20;
/** Added to the best BM25 score, so that one weak word does not earn the full `wordScore`. */
const WEAK_MATCH = 5;

/** Finds candidates in a library as it stands. Make a new one after the library has changed. */
export class Retriever {
  readonly #vectors: VectorIndex;
  readonly #words: WordIndex;
  readonly #read: Statement<[row: number, entry: string, head: string, body: string]>;

  constructor(connection: Connection) {
    this.#vectors = new VectorIndex(connection);
    this.#words = new WordIndex(connection);
    this.#read = connection.prepare(
      "SELECT row, entry, head, body FROM entries WHERE row IN (SELECT value FROM json_each(?))",
    );
  }

  /** The entries that are nearest to a claim by its words, together with those nearest by meaning. */
  retrieve(claim: string, vector: Float32Array, atLeast: number, leastCosine: number): Retrieved[] {
    const count = Math.max(atLeast, CANDIDATES_OF_EACH_KIND);
    const near = (some: ScoredRow[]): ScoredRow[] => some.filter(({ score }) => score >= leastCosine);
    const nearest = near(this.#vectors.nearest(vector, count));
    if (nearest.length === 0) return [];
    const counts = this.#words.counts(claim);
    const { best, scoreOf } = this.#words.search(counts, count);
    const byWords = near(best.map(({ row }) => ({ row, score: this.#vectors.cosine(vector, row) })));
    const cosines = new Map([...byWords, ...nearest].map(({ row, score }) => [row, score]));
    const rarities = [...counts].map(
      ([word, entries]) => [word, Math.log1p(this.#vectors.size / (entries + 1))] as const,
    );
    const sharedWith = phraseShare(claim, new Map(rarities));
    return this.#read.all(JSON.stringify([...cosines.keys()])).map(([row, entry, head, body]) => ({
      entry: JSON.parse(entry),
      head,
      cosine: cosines.get(row) ?? 0,
      wordScore: scoreOf(row) / ((best[0]?.score ?? 0) + WEAK_MATCH),
      phraseScore: sharedWith(`${head}\n${body}`),
    }));
  }
}
