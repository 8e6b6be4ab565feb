const SPACE = 32;
const MOST_REMEMBERED = 200_000;

/**
 * Applies `read` to each stretch between spaces, and joins the results. A stretch is recognised again by two hashes, so
 * text made of known words is handled without making a single string.
 */
export function byChunks(read: (chunk: string) => number[]): (text: string) => number[] {
  const memo = new Map<number, { check: number; values: number[] }>();
  return (text) => {
    const all: number[] = [];
    let [start, key, check] = [0, 0, 0];
    for (let index = 0; index <= text.length; index++) {
      const code = index < text.length ? text.charCodeAt(index) : SPACE;
      if (code !== SPACE) {
        key = Math.imul(key ^ code, 0x01000193) + 1;
        check = Math.imul(check ^ (check >>> 15) ^ code, 0x5bd1e995) + 1;
        continue;
      }
      let known = memo.get(key >> 2);
      if (known?.check !== check) {
        if (memo.size >= MOST_REMEMBERED) memo.clear();
        known = { check, values: read(text.slice(start, index)) };
        memo.set(key >> 2, known);
      }
      for (const value of known.values) all.push(value);
      start = index + 1;
      key = 0;
      check = 0;
    }
    return all;
  };
}
