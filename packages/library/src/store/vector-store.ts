import { groupBy } from "@claims/core";
import type { Connection } from "./database.ts";

// Format 1 holds all-MiniLM-L6-v2's unit vectors as signed bytes. Blocks load far faster than one blob a row.
const DIMENSIONS = 384;
const BLOCK_ROWS = 256;
const BYTE_SCALE = 500;

/** Sets these rows' vectors, or clears those that have none. Call it inside a transaction. */
export function writeVectors(connection: Connection, changes: readonly { row: number; vector?: Float32Array }[]): void {
  for (const [block, own] of groupBy(changes, ({ row }) => Math.floor(row / BLOCK_ROWS))) {
    const saved = connection.prepare("SELECT vectors FROM vector_blocks WHERE block = ?").raw().get([block]) as
      | [Uint8Array]
      | undefined;
    const bytes = saved ? new Int8Array(saved[0]) : new Int8Array(BLOCK_ROWS * DIMENSIONS);
    for (const { row, vector = new Float32Array(DIMENSIONS) } of own) {
      bytes.set(
        vector.map((value) => Math.max(-127, Math.min(127, Math.round(value * BYTE_SCALE)))),
        (row % BLOCK_ROWS) * DIMENSIONS,
      );
    }
    connection.prepare("REPLACE INTO vector_blocks VALUES (?, ?)").run([block, Buffer.from(bytes.buffer)]);
  }
}

/** All of a library's vectors, in memory. */
export class VectorIndex {
  readonly #blocks: (Int8Array | undefined)[] = [];

  constructor(connection: Connection) {
    for (const found of connection.prepare("SELECT block, vectors FROM vector_blocks").raw().iterate()) {
      const [block, bytes] = found as [number, Uint8Array];
      this.#blocks[block] = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
    }
  }

  cosine(query: Float32Array, row: number): number {
    const block = this.#blocks[Math.floor(row / BLOCK_ROWS)];
    if (!block) return 0;
    const start = (row % BLOCK_ROWS) * DIMENSIONS;
    // Four sums, so that no addition waits for the one before.
    let [a, b, c, d] = [0, 0, 0, 0];
    for (let index = 0; index < DIMENSIONS; index += 4) {
      a += (query[index] as number) * (block[start + index] as number);
      b += (query[index + 1] as number) * (block[start + index + 1] as number);
      c += (query[index + 2] as number) * (block[start + index + 2] as number);
      d += (query[index + 3] as number) * (block[start + index + 3] as number);
    }
    return (a + b + c + d) / BYTE_SCALE;
  }

  /** The rows with the highest cosines, best first. */
  nearest(query: Float32Array, count: number): number[] {
    const best: { row: number; cosine: number }[] = [];
    let floor = Number.NEGATIVE_INFINITY;
    for (let row = 0; row < this.#blocks.length * BLOCK_ROWS; row++) {
      const cosine = this.cosine(query, row);
      // An unused row is all zeros.
      if (cosine <= floor || cosine === 0) continue;
      best.splice(best.findLastIndex((other) => other.cosine >= cosine) + 1, 0, { row, cosine });
      if (best.length > count) floor = best.pop()?.cosine ?? floor;
    }
    return best.map(({ row }) => row);
  }
}
