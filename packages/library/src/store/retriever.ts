import type { LibraryEntry } from "@claims/core";
import type { Connection } from "./database.ts";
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
  readonly #read: ReturnType<Connection["prepare"]>;

  constructor(connection: Connection) {
    this.#vectors = new VectorIndex(connection);
    this.#words = new WordIndex(connection);
    this.#read = connection
      .prepare("SELECT row, entry, head, body FROM entries WHERE row IN (SELECT value FROM json_each(?))")
      .raw();
  }

  /** The entries that are nearest to a claim by its words, together with those nearest by meaning. */
  retrieve(claim: string, vector: Float32Array, atLeast: number, leastCosine: number): Retrieved[] {
    const count = Math.max(atLeast, CANDIDATES_OF_EACH_KIND);
    const isNear = (row: number): boolean => this.#vectors.cosine(vector, row) >= leastCosine;
    const nearest = this.#vectors.nearest(vector, count).filter(isNear);
    if (nearest.length === 0) return [];
    const counts = this.#words.counts(claim);
    const { scores, floor } = this.#words.search(counts);
    const [best = 0] = scores.values();
    const rarities = [...counts].map(
      ([word, entries]) => [word, Math.log1p(this.#vectors.size / (entries + 1))] as const,
    );
    const sharedWith = phraseShare(claim, new Map(rarities));
    const rows = [...[...scores.keys()].slice(0, count).filter(isNear), ...nearest];
    return (this.#read.all([JSON.stringify(rows)]) as [number, string, string, string][]).map(
      ([row, entry, head, body]) => ({
        entry: JSON.parse(entry),
        head,
        cosine: this.#vectors.cosine(vector, row),
        wordScore: (scores.get(row) ?? floor) / (best + WEAK_MATCH),
        phraseScore: sharedWith(`${head}\n${body}`),
      }),
    );
  }
}
