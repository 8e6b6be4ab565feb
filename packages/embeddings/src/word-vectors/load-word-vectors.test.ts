import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import * as fc from "fast-check";
import { zipSync } from "fflate";
import { beforeEach, expect, test, vi } from "vitest";
import { localServer, scratchFile, scratchFolder } from "#testing";
import { loadWordVectors } from "./load-word-vectors.ts";

const GLOVE = "Rents 9 9\nrents 1 0\nrose 0 1\nis 2 2\nn't 4 0\nParis 3 3\n. . . 7 7\n";

beforeEach(() => {
  vi.unstubAllEnvs();
  vi.stubEnv("CLAIMS_CACHE_DIR", scratchFolder());
});

const load = (content) => loadWordVectors(scratchFile("vectors.txt", content));
const embed = async (embedder, ...texts) => (await embedder.embed(texts)).map((vector) => [...vector]);

test("a sentence is the mean of its known words", async () => {
  expect(await embed(await load(GLOVE), "Rents rose, zebra!", "isn’t", "paris", "zebra")).toEqual([
    [0.5, 0.5],
    [3, 1],
    [3, 3],
    [0, 0],
  ]);
});

test("the fingerprint follows the vectors, not the file's form", async () => {
  const { fingerprint } = await load(GLOVE);
  expect((await load(`\ufeff7 2\r\n${GLOVE.replaceAll("\n", " \r\n")}`)).fingerprint).toBe(fingerprint);
  expect((await load(GLOVE.replace("0 1", "0 2"))).fingerprint).not.toBe(fingerprint);
});

test.each([
  ["a 1 2\nb 1\n", "line 2"],
  ["a 1 2\nb 1 x\n", "line 2"],
  ["a 1.0 2.0\nb 1.0 2.0 3.0\n", "line 2"],
  ["", "holds no vectors"],
])("%j is refused", (content, message) => expect(load(content)).rejects.toThrow(message));

test("every word of any file is found again", async () => {
  const table = fc.uniqueArray(fc.stringMatching(/^[a-zé]{1,6}$/), { minLength: 1 });
  await fc.assert(
    fc.asyncProperty(table, async (words) => {
      const embedder = await load(words.map((word, row) => `${word} ${row} 1`).join("\n"));
      expect(await embed(embedder, ...words)).toEqual(words.map((_, row) => [row, 1]));
    }),
    { seed: 1, numRuns: 20 },
  );
});

test("the default is GloVe's 300-d member from the hub, fetched once", async () => {
  const requests = [];
  const archive = zipSync({ "glove.6B.50d.txt": Buffer.from("rents 5 5\n"), "glove.6B.300d.txt": Buffer.from(GLOVE) });
  const { url } = await localServer((request, response) =>
    response.end(request.method === "GET" && requests.push(request.url) ? archive : ""),
  );
  vi.stubEnv("HF_ENDPOINT", url);
  await loadWordVectors();
  expect(await embed(await loadWordVectors(), "rents")).toEqual([[1, 0]]);
  expect(requests).toEqual(["/stanfordnlp/glove/resolve/1db2080b2d94def6e5b0386a523102f9d8849e9d/glove.6B.zip"]);
  expect(readdirSync(join(process.env.CLAIMS_CACHE_DIR, "unfinished"))).toEqual([]);
});

test("when the hub refuses, the error offers --vectors", async () => {
  vi.stubEnv("HF_ENDPOINT", (await localServer((_, response) => response.writeHead(403).end())).url);
  await expect(loadWordVectors()).rejects.toThrow(/403.*--vectors/);
});

test("reads a spaCy model's folder", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "vocab"));
  const header = "{'descr': '<f4', 'fortran_order': False, 'shape': (2, 2), }\n";
  const matrix = [
    Buffer.from("\x93NUMPY\x01\x00", "latin1"),
    Uint8Array.of(header.length, 0),
    Buffer.from(header),
    Buffer.from(Float32Array.of(1, 2, 3, 4).buffer),
  ];
  writeFileSync(join(folder, "vocab/vectors"), Buffer.concat(matrix));
  // A MessagePack map from the hash that spaCy's manual gives for "coffee", 3197928453018144401, to row 1.
  writeFileSync(join(folder, "vocab/key2row"), Buffer.from(`81cf${3197928453018144401n.toString(16)}01`, "hex"));
  writeFileSync(join(folder, "vocab/strings.json"), '["tea", "coffee"]');
  expect(await embed(await loadWordVectors(folder), "coffee", "tea")).toEqual([
    [3, 4],
    [0, 0],
  ]);
});
