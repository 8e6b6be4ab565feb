import type { Connection } from "./database.ts";
import { BLOCK_ROWS, BYTE_SCALE, bytesOf, DIMENSIONS } from "./vector-store.ts";

const SIGN_WORDS = DIMENSIONS / 32;
/** Cosines are worked out for this many times the rows that are asked for: those whose signs agree most with the query's. */
const OVERSAMPLING = 40;

/** One bit for each value's sign. Returns false for an unused row, which is all zeros. */
function writeSigns(quads: Int32Array, from: number, signs: Int32Array, to: number): boolean {
  let any = 0;
  for (let word = 0; word < SIGN_WORDS; word++) {
    let bits = 0;
    for (let shift = 0; shift < 8; shift++) {
      const quad = quads[from + 8 * word + shift] as number;
      bits |= (quad & 0x80808080) >>> shift;
      any |= quad;
    }
    signs[to + word] = bits;
  }
  return any !== 0;
}

function bitCount(bits: number): number {
  const pairs = bits - ((bits >>> 1) & 0x55555555);
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** All of a library's vectors, in memory. */
export class VectorIndex {
  readonly #vectors: Int8Array;
  /** The rows that are in use, and their signs in the same order. */
  readonly #rows: number[] = [];
  readonly #signs: Int32Array;

  constructor(connection: Connection) {
    const [blocks] = connection.prepare("SELECT coalesce(max(block) + 1, 0) FROM vector_blocks").raw().get() as [
      number,
    ];
    this.#vectors = new Int8Array(blocks * BLOCK_ROWS * DIMENSIONS);
    this.#signs = new Int32Array(blocks * BLOCK_ROWS * SIGN_WORDS);
    const read = connection.prepare("SELECT vectors FROM vector_blocks WHERE block = ?").raw();
    for (let block = 0; block < blocks; block++) {
      const found = read.get([block]) as [Uint8Array] | undefined;
      if (found) new Uint8Array(this.#vectors.buffer).set(found[0], block * BLOCK_ROWS * DIMENSIONS);
    }
    const quads = new Int32Array(this.#vectors.buffer);
    for (let row = 0; row < blocks * BLOCK_ROWS; row++) {
      if (writeSigns(quads, (row * DIMENSIONS) / 4, this.#signs, this.#rows.length * SIGN_WORDS)) this.#rows.push(row);
    }
  }

  get size(): number {
    return this.#rows.length;
  }

  /** 0 for a row that was added after the index was read. */
  cosine(query: Float32Array, row: number): number {
    const [vectors, start] = [this.#vectors, row * DIMENSIONS];
    if (start >= vectors.length) return 0;
    let total = 0;
    for (let index = 0; index < DIMENSIONS; index++)
      total += (query[index] as number) * (vectors[start + index] as number);
    return total / BYTE_SCALE;
  }

  /** At least `count` rows, if there are that many, whose signs differ least from the query's. */
  #alikeInSign(query: Float32Array, count: number): number[] {
    const [own, signs] = [new Int32Array(SIGN_WORDS), this.#signs];
    writeSigns(new Int32Array(bytesOf(query).buffer), 0, own, 0);
    const [distances, tally] = [new Uint16Array(this.size), new Int32Array(DIMENSIONS + 1)];
    for (let place = 0; place < distances.length; place++) {
      let distance = 0;
      for (let word = 0; word < SIGN_WORDS; word++)
        distance += bitCount((own[word] as number) ^ (signs[place * SIGN_WORDS + word] as number));
      distances[place] = distance;
      tally[distance] = (tally[distance] as number) + 1;
    }
    let [farthest, found] = [-1, 0];
    while (found < count && farthest < DIMENSIONS) found += tally[++farthest] as number;
    const rows: number[] = [];
    for (let place = 0; place < distances.length; place++) {
      if ((distances[place] as number) <= farthest) rows.push(this.#rows[place] as number);
    }
    return rows;
  }

  /** The rows with the highest cosines, best first. In a large library a distant one may be missed. */
  nearest(query: Float32Array, count: number): number[] {
    return this.#alikeInSign(query, OVERSAMPLING * count)
      .map((row) => ({ row, cosine: this.cosine(query, row) }))
      .sort((a, b) => b.cosine - a.cosine)
      .slice(0, count)
      .map(({ row }) => row);
  }
}
