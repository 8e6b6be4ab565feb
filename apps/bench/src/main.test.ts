import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { dataPath, runNode, scratchFile, scratchFolder } from "#testing";
import { needsNativeTensorFlow } from "../../../testing/tensorflow.ts";

const bench = (...args) => runNode(["apps/bench/bin/claims-bench.js", ...args, "--format", "jsonl"]);
const values = ({ stdout }) =>
  Object.fromEntries(
    stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line))
      .map(({ name, value }) => [name, value]),
  );

test("si shows that the paper's accuracy holds on the training debate alone", async (context) => {
  dataPath(context);
  const figures = values(await bench("si"));
  expect(figures["si.detection.first.majority.accuracy"]).toBeCloseTo(0.974, 3);
  expect(figures["si.detection.first.training.accuracy"]).toBeGreaterThan(0.9865);
  expect(figures["si.detection.first.other-debate.checkworthy-f1"]).toBeLessThan(0.3);
  expect(figures["si.liar-plus.majority.accuracy"]).toBeCloseTo(0.436, 3);
  expect(figures["si.liar-plus.paper-thresholds.accuracy"]).toBeCloseTo(0.38, 1.7);
});

test("speed gives the ratio to a peer's command", async (context) => {
  dataPath(context);
  const peer = scratchFile("peer.js", "console.log(JSON.stringify({ sentences_per_second: 1000 }))");
  const { value, peers } = JSON.parse(
    (await bench("speed", "--only", "tfidf.score", "--peer", `tfidf.score=node "${peer}"`)).stdout,
  );
  expect(peers).toMatchObject([{ value: 1000, ratio: value / 1000 }]);
});

test("table3 runs a shard, skips its cell afterwards, and says when the vectors differ", {
  timeout: 400_000,
}, async (context) => {
  dataPath(context);
  await needsNativeTensorFlow(context);
  vi.stubEnv("CLAIMS_CACHE_DIR", scratchFolder());
  const output = scratchFolder();
  const vectors = scratchFile("vectors.txt", "the 1 0 0\nof 0 1 0\nclinton 0 0 1\ntrump 1 1 0");
  const args = ["table3", "--quick", "--preset", "small", "--vectors", vectors, "--output", output];
  expect((await bench(...args, "--shard", "7/9")).stderr).toContain("These are not the vectors of the committed table");
  const cells = readdirSync(output, { recursive: true }).filter((name) => name.endsWith(".json"));
  expect(cells).toEqual([expect.stringContaining("dnf-300-hv-fold1")]);
  const written = statSync(join(output, cells[0])).mtimeMs;

  const figures = values(await bench(...args, "--only", "table3.dnf-300.hv"));
  expect(figures["table3.dnf-300.hv.dnf.f1"]).toBeGreaterThan(0.3);
  expect(statSync(join(output, cells[0])).mtimeMs).toBe(written);
  expect(readdirSync(output)).toEqual(["cells", "table3.json", "table3.md", "table3.svg"]);
  const baselines = values(await bench(...args, "--only", "table3.chance"));
  expect(baselines["table3.chance.dnf.f1"]).toBeCloseTo(0.44, 2);
  expect(baselines["table3.chance.cdc-containment.precision"]).toBeCloseTo(0.08, 2);
});
