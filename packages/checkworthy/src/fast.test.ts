import { join } from "node:path";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";
import { expect, test } from "vitest";
import { repository } from "#testing";
import { FastDetector } from "./fast.ts";

test("bundles for the browser, and runs with none of Node's globals", async () => {
  const contents = 'export { FastDetector } from "@claims/checkworthy/fast"';
  const stdin = { contents, resolveDir: join(repository, "packages/checkworthy") };
  const { outputFiles } = await build({ stdin, bundle: true, platform: "browser", globalName: "claims", write: false });
  const bundled = runInNewContext(`${outputFiles[0].text}; new claims.FastDetector()`, { atob });
  const texts = ["Rents rose 31 percent in three years."];
  expect(await bundled.judge(texts)).toEqual(await new FastDetector().judge(texts));
  expect(outputFiles[0].contents.length).toBeLessThan(5e6);
});
