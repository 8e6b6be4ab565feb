import { createHash, randomBytes } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test, vi } from "vitest";
import { localServer, scratchFolder } from "#testing";
import { cached } from "./cached.ts";
import { download } from "./download.ts";

beforeEach(() => {
  vi.unstubAllEnvs();
  vi.stubEnv("CLAIMS_CACHE_DIR", scratchFolder());
});

const fetchOnce = (url, options = {}) => cached("file", (path) => download(url, path, { label: "file", ...options }));

test("goes through the proxy that the environment names", async () => {
  const origin = await localServer((_, response) => response.end("direct"));
  const proxy = await localServer((request, response) => response.end(`by proxy: ${request.url}`));
  vi.stubEnv("http_proxy", proxy.url);
  vi.stubEnv("no_proxy", "");
  expect(readFileSync(await fetchOnce(origin.url), "utf8")).toBe(`by proxy: ${origin.url}/`);
});

test("a cancelled download leaves nothing", async () => {
  const { url } = await localServer((_, response) => response.write("the start"));
  const controller = new AbortController();
  await expect(
    fetchOnce(url, { signal: controller.signal, onProgress: () => controller.abort() }),
  ).rejects.toMatchObject({ name: "AbortError" });
  expect(readdirSync(process.env.CLAIMS_CACHE_DIR, { recursive: true })).toEqual(["unfinished"]);
});

test("a refusal names the address and the status", async () => {
  const { url } = await localServer((_, response) => response.writeHead(403).end());
  await expect(download(url, join(scratchFolder(), "file"), { label: "file" })).rejects.toThrow(
    `${url} could not be downloaded (the server answered 403)`,
  );
});

const CONTENT = randomBytes(300_000);
const sha256 = createHash("sha256").update(CONTENT).digest("hex");
const part = () => join(process.env.CLAIMS_CACHE_DIR, "unfinished", `${sha256}.part`);

/** Serves CONTENT, and hands each answer's body to `send`. Notes the byte from which each request asks. */
async function contentServer(send = (response, body) => response.end(body), { knowsRanges = true } = {}) {
  const starts = [];
  const { url } = await localServer((request, response) => {
    starts.push(Number(request.headers.range?.match(/\d+/) ?? 0));
    const start = knowsRanges ? starts.at(-1) : 0;
    if (start === CONTENT.length) return response.writeHead(416).end();
    response.writeHead(start > 0 ? 206 : 200, { "content-length": CONTENT.length - start });
    send(response, CONTENT.subarray(start), starts.length);
  });
  return { url, starts };
}

test("a busy server is asked again, and one that refuses is not", async () => {
  const statuses = [503, 429, 200, 404, 200];
  const { url } = await localServer((_, response) => response.writeHead(statuses.shift()).end("content"));
  expect(readFileSync(await fetchOnce(url), "utf8")).toBe("content");
  await expect(download(url, join(scratchFolder(), "file"), { label: "file" })).rejects.toThrow("404");
  expect(statuses).toEqual([200]);
});

test.for([
  { knowsRanges: true, sha256, resumes: true },
  { knowsRanges: false, sha256, resumes: true },
  { knowsRanges: true, sha256: undefined, resumes: false },
])("a broken connection still gives the whole file: %o", async ({ knowsRanges, sha256, resumes }) => {
  let breakOff = () => {};
  const { url, starts } = await contentServer(
    (response, body, count) => {
      if (count > 1) return response.end(body);
      response.write(body.subarray(0, 200_000));
      breakOff = () => response.destroy();
    },
    { knowsRanges },
  );
  const onProgress = ({ done }) => done === 200_000 && setTimeout(breakOff, 50);
  expect(readFileSync(await fetchOnce(url, { sha256, onProgress })).equals(CONTENT)).toBe(true);
  expect(starts.map(Boolean)).toEqual([false, resumes]);
});

test("a later call goes on from where a cancelled one stopped", async () => {
  const stalling = await contentServer((response, body) => response.write(body.subarray(0, 100_000)));
  const controller = new AbortController();
  const cancelled = fetchOnce(stalling.url, { sha256, signal: controller.signal });
  await vi.waitUntil(() => statSync(part(), { throwIfNoEntry: false })?.size === 100_000, { timeout: 60_000 });
  controller.abort();
  await expect(cancelled).rejects.toMatchObject({ name: "AbortError" });

  const { url, starts } = await contentServer();
  expect(readFileSync(await fetchOnce(url, { sha256 })).equals(CONTENT)).toBe(true);
  expect(starts).toEqual([100_000]);
  expect(readdirSync(join(process.env.CLAIMS_CACHE_DIR, "unfinished"))).toEqual([]);
});

test.for([
  ["whole", CONTENT, [CONTENT.length]],
  ["damaged", Buffer.alloc(1000), [1000, 0]],
])("a part that was left %s gives the right file", async ([, left, expected]) => {
  await cached("other", async (path) => writeFileSync(path, ""));
  writeFileSync(part(), left);
  const { url, starts } = await contentServer();
  expect(readFileSync(await fetchOnce(url, { sha256 })).equals(CONTENT)).toBe(true);
  expect(starts).toEqual(expected);
});
