import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { CLAIMS_BIN, claims, scratchFile, scratchFolder } from "#testing";
import { madeUpArticles, madeUpVectors } from "../../../../testing/made-up-articles.ts";
import { needsNativeTensorFlow } from "../../../../testing/tensorflow.ts";

const WASM = { CLAIMS_TENSOR_BACKEND: "wasm" };

test("without native TensorFlow, training names the command that sets it up", async () => {
  const result = await claims(["train", "macin", "dnf-300", "--output", join(scratchFolder(), "model")], { env: WASM });
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("claims setup tensorflow") });
});

test("a killed run resumes, and its model ranks alike on both back ends", async (context) => {
  await needsNativeTensorFlow(context);
  vi.stubEnv("CLAIMS_CACHE_DIR", scratchFolder());
  const articles = scratchFile(
    "articles.jsonl",
    madeUpArticles(40, 1)
      .map((article) => JSON.stringify(article))
      .join("\n"),
  );
  const model = join(scratchFolder(), "model.safetensors");
  const settings = "--preset small --variant hv --steps 30 --batch-size 4 --checkpoint-every 0.2".split(" ");
  const args = [
    "train",
    "macin",
    articles,
    "--vectors",
    scratchFile("vectors.txt", madeUpVectors()),
    "--output",
    model,
    ...settings,
  ];

  const killed = spawn(process.execPath, [CLAIMS_BIN, ...args], { stdio: "ignore" });
  await vi.waitUntil(() => existsSync(`${model}.checkpoint`), { timeout: 60_000, interval: 10 });
  killed.kill("SIGKILL");
  await once(killed, "close");
  expect((await claims(args)).stdout).toMatch(
    /Trained 30 steps on 32 articles, on native [CG]PU, resuming at step \d+/,
  );
  expect(existsSync(`${model}.checkpoint`)).toBe(false);

  const [{ headline, sentences }] = madeUpArticles(1, 2);
  const article = [
    scratchFile("article.txt", sentences.join("\n")),
    "--lines",
    "--headline",
    headline,
    "--model",
    model,
  ];
  const scores = async (env) => {
    const { stdout, stderr } = await claims(["check", ...article, "--detector", "macin", "--format", "jsonl"], { env });
    expect(stderr).toMatch(/^No library.*\n$/);
    return JSON.parse(stdout).claims.map(({ index, checkWorthiness }) => [index, checkWorthiness]);
  };
  const native = await scores({});
  expect(native).toHaveLength(5);
  expect(await scores(WASM)).toEqual(native.map(([index, score]) => [index, expect.closeTo(score, 3)]));
  expect((await claims(["attention", ...article, "--figure", "4"], { env: WASM })).stdout).toMatch(
    /^<svg.*Self-attention/s,
  );
});
