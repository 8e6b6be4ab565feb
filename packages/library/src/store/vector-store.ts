import type { Connection } from "./database.ts";

// Format 1 holds all-MiniLM-L6-v2's unit vectors as signed bytes. Blocks load far faster than one blob a row.
export const DIMENSIONS = 384;
export const BLOCK_ROWS = 256;
export const BYTE_SCALE = 500;

export function bytesOf(vector: Float32Array): Int8Array {
  return new Int8Array(vector.map((value) => Math.max(-127, Math.min(127, Math.round(value * BYTE_SCALE)))));
}

/** Sets these rows' vectors, or clears those that have none. Call it inside a transaction. */
export function writeVectors(connection: Connection, changes: readonly { row: number; vector?: Float32Array }[]): void {
  for (const [block, own] of Map.groupBy(changes, ({ row }) => Math.floor(row / BLOCK_ROWS))) {
    const saved = connection.prepare<[Uint8Array]>("SELECT vectors FROM vector_blocks WHERE block = ?").get(block);
    const bytes = saved ? new Int8Array(saved[0]) : new Int8Array(BLOCK_ROWS * DIMENSIONS);
    for (const { row, vector = new Float32Array(DIMENSIONS) } of own) {
      bytes.set(bytesOf(vector), (row % BLOCK_ROWS) * DIMENSIONS);
    }
    connection.prepare("REPLACE INTO vector_blocks VALUES (?, ?)").run(block, Buffer.from(bytes.buffer));
  }
}
