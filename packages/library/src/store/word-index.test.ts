import * as fc from "fast-check";
import { expect, test } from "vitest";
import { connect, IN_MEMORY } from "./database.ts";
import { WordIndex } from "./word-index.ts";

const WORDS = "rents rent wages crime bridge schools taxes fell rose doubled mayor county".split(" ");
const text = (maxLength) =>
  fc.array(fc.constantFrom(...WORDS), { minLength: 1, maxLength }).map((some) => some.join(" "));

test("search after search gives the scores of SQLite's own BM25", async () => {
  const connection = connect(IN_MEMORY, true);
  const insert = connection.prepare(
    "INSERT INTO entries (identity, digest, source, entry, head, body) VALUES ('', '', '', '{}', ?, ?)",
  );
  for (const row of await fc.sample(fc.tuple(text(2), text(3)), { seed: 1, numRuns: 200 })) insert.run(...row);
  const own = connection.prepare(
    "SELECT rowid, -bm25(entry_words, 3, 1) AS score FROM entry_words WHERE entry_words MATCH ? ORDER BY score DESC",
  );
  const index = new WordIndex(connection, 200);
  await fc.assert(
    fc.property(text(5), (claim) => {
      const expected = own.all([...new Set(claim.split(" "))].join(" OR "));
      const { best, scoreOf } = index.search(index.counts(claim), 7);
      expect(best.map(({ score }) => score)).toEqual(expected.slice(0, 7).map(([, score]) => expect.closeTo(score, 2)));
      for (const [row, score] of expected) expect(scoreOf(row)).toBeCloseTo(score, 2);
    }),
    { seed: 1, numRuns: 50 },
  );
});
