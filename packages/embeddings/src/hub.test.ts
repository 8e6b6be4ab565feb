import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { localServer, scratchFolder } from "#testing";
import { downloadFromHub } from "./hub.ts";

const FILE = { id: "someone/model", revision: "a".repeat(40), file: "model.safetensors" };
const sha256 = createHash("sha256").update("weights").digest("hex");
let requests = 0;

beforeEach(async () => {
  requests = 0;
  const { url } = await localServer((_, response) => response.end(++requests && "weights"));
  const settings = { HF_ENDPOINT: url, HF_HOME: scratchFolder(), HF_HUB_CACHE: "", CLAIMS_CACHE_DIR: scratchFolder() };
  for (const [name, value] of Object.entries({ ...settings, HF_HUB_OFFLINE: "" })) vi.stubEnv(name, value);
});

/** Lays the file out as huggingface_hub does. */
function putUnderHome(content) {
  const model = join(process.env.HF_HOME, "hub/models--someone--model");
  for (const folder of ["blobs", `snapshots/${FILE.revision}`]) mkdirSync(join(model, folder), { recursive: true });
  writeFileSync(join(model, "blobs", sha256), content);
  symlinkSync(`../../blobs/${sha256}`, join(model, "snapshots", FILE.revision, FILE.file));
}

async function saved(file) {
  const path = join(scratchFolder(), "model", "file");
  await downloadFromHub(file, path, {});
  return readFileSync(path, "utf8");
}

test("offline, a file under HF_HOME is used, and one of another revision is refused without a request", async () => {
  vi.stubEnv("HF_HUB_OFFLINE", "True");
  putUnderHome("weights");
  expect([await saved(FILE), await saved({ ...FILE, sha256 })]).toEqual(["weights", "weights"]);
  await expect(saved({ ...FILE, revision: "b".repeat(40) })).rejects.toThrow("HF_HUB_OFFLINE is set");
  expect(requests).toBe(0);
});

test("a damaged file under HF_HOME is passed over", async () => {
  vi.stubEnv("HF_HUB_OFFLINE", "0");
  putUnderHome("weig");
  expect([await saved(FILE), await saved({ ...FILE, sha256 })]).toEqual(["weights", "weights"]);
});
