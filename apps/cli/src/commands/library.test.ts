import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { CLAIMS_BIN, claims, repository, scratchFile, scratchFolder } from "#testing";

const COUNT = 5000;
const manyRecords = () =>
  scratchFile(
    "many.jsonl",
    Array.from({ length: COUNT }, (_, id) => JSON.stringify({ id, claim: `Road ${id} shut.`, rating: "True" })).join(
      "\n",
    ),
  );
const stored = async (env) =>
  Number(/(\d+) fact-checks/.exec((await claims(["library", "list"], { env })).stdout)?.[1] ?? 0);

test("check and match use the library that was added, and say how to get one before that", {
  timeout: 300_000,
}, async () => {
  const env = { CLAIMS_LIBRARY: join(scratchFolder(), "new", "library.sqlite") };
  const check = () =>
    claims(["check", "examples/debate.txt", "--date", "28 September 2026", "--format", "jsonl"], { env });
  expect((await check()).stderr).toMatch(/^No library.*claims library add datacommons\n$/m);
  expect((await claims(["library", "add", join(repository, "examples/fact-checks.jsonl")], { env })).stdout).toContain(
    "5 added",
  );

  const verdicts = JSON.parse((await check()).stdout).claims.filter(({ verdict }) => verdict.basis === "fact-check");
  expect(Object.fromEntries(verdicts.map(({ verdict }) => [verdict.evidence[0].id, verdict.label]))).toEqual({
    sewage: "true",
    police: "false",
    burglaries: "false",
    rents: "half-true",
  });
  const matched = await claims(["match", "--lines", "-", "--top", "2", "--format", "jsonl"], {
    env,
    input: "Taxes.\nBurglaries have tripled since 2022.",
  });
  expect(
    matched.stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  ).toMatchObject([
    { claim: "Taxes.", matches: [{}, {}], verdict: { label: "unverified", evidence: [] } },
    { matches: [{ id: "burglaries", relation: "related" }, {}], verdict: { label: "unverified" } },
  ]);
});

test("a library can be read during an import, and a killed import resumes", { timeout: 300_000 }, async () => {
  const [env, file] = [{ CLAIMS_LIBRARY: join(scratchFolder(), "library.sqlite") }, manyRecords()];
  const killed = spawn(process.execPath, [CLAIMS_BIN, "library", "add", file], {
    env: { ...process.env, ...env },
    stdio: "ignore",
  });
  const closed = once(killed, "close");
  await vi.waitUntil(() => stored(env), { timeout: 200_000, interval: 10 });
  killed.kill("SIGKILL");
  await closed;
  const before = await stored(env);
  expect((await claims(["library", "add", file], { env })).stdout).toContain(
    `${COUNT - before} added; ${before} already there`,
  );
  expect(await stored(env)).toBe(COUNT);
});

test("a write that the disk refuses leaves a library that opens and resumes", async (context) => {
  context.skip(process.platform === "win32", "needs ulimit");
  const env = { CLAIMS_LIBRARY: join(scratchFolder(), "library.sqlite") };
  await claims(["library", "add", "examples/fact-checks.jsonl"], { env });
  const file = scratchFile("long.jsonl", JSON.stringify({ claim: "Rents rose.", text: "word ".repeat(400_000) }));
  const limited = [
    'ulimit -f 1000; trap "" XFSZ; exec "$0" "$@"',
    process.execPath,
    CLAIMS_BIN,
    "library",
    "add",
    file,
  ];
  expect(spawnSync("sh", ["-c", ...limited], { env: { ...process.env, ...env }, encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("free some disk space"),
  });
  expect(await stored(env)).toBe(5);
  expect((await claims(["library", "add", file], { env })).stdout).toContain("1 added");
});
