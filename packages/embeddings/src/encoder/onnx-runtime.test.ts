import { afterEach, expect, test, vi } from "vitest";
import { cosine } from "../embedder.ts";
import { ENTAILMENT } from "./known-models.ts";
import { loadCrossEncoder } from "./load-cross-encoder.ts";
import { loadEncoder } from "./load-encoder.ts";

const TEXTS = ["Rents rose 9 percent last year.", "Housing costs more."];

function breakPackage(name) {
  vi.doMock(name, () => {
    throw new Error("no such binary");
  });
}

afterEach(() => {
  vi.doUnmock("onnxruntime-node");
  vi.doUnmock("onnxruntime-web");
});

test("without a native binary, WebAssembly gives the same results and leaves no handler", async () => {
  // A second session's thread would load the native binary.
  vi.stubEnv("OMP_NUM_THREADS", "1");
  async function results() {
    using encoder = await loadEncoder();
    using judge = await loadCrossEncoder(ENTAILMENT);
    return { vectors: await encoder.embed(TEXTS), logits: (await judge.compare([TEXTS]))[0] };
  }
  const handlers = () => ["uncaughtException", "unhandledRejection"].map((event) => process.listenerCount(event));
  const native = await results();
  const before = handlers();
  breakPackage("onnxruntime-node");
  const fallen = await results();
  for (const [index, vector] of native.vectors.entries())
    expect(cosine(vector, fallen.vectors[index])).toBeGreaterThan(0.999);
  expect(fallen.logits).toEqual(native.logits.map((logit) => expect.closeTo(logit, 0)));
  expect(handlers()).toEqual(before);
});

test("with neither build, the error names both ways out", async () => {
  breakPackage("onnxruntime-node");
  breakPackage("onnxruntime-web");
  await expect(loadEncoder()).rejects.toThrow(/no binary.*--detector fast.*onnxruntime-web/);
});
