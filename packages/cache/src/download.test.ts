import { readdirSync, readFileSync } from "node:fs";
import { connect } from "node:net";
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
  const origin = await localServer((_, response) => response.end("content"));
  const asked = [];
  const proxy = await localServer(() => {});
  proxy.server.on("connect", (request, client) => {
    asked.push(request.url);
    const upstream = connect(origin.server.address().port, "127.0.0.1", () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    client
      .on("error", () => {})
      .pipe(upstream.on("error", () => {}))
      .pipe(client);
  });
  vi.stubEnv("http_proxy", proxy.url);
  vi.stubEnv("no_proxy", "");
  expect(readFileSync(await fetchOnce(origin.url), "utf8")).toBe("content");
  expect(asked).toEqual([new URL(origin.url).host]);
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
