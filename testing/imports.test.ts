import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { repository, runNode } from "./index.ts";

test.for(readdirSync(join(repository, "packages")))(
  "importing %s prints nothing and installs no handler",
  async (name) => {
    const cwd = join(repository, "packages", name);
    const entries = Object.keys(JSON.parse(readFileSync(join(cwd, "package.json"), "utf8")).exports).map(
      (path) => `@claims/${name}${path.slice(1)}`,
    );
    const script = `const handlers = () => process.eventNames().map((event) => [String(event), process.listenerCount(event)]).join();
    const before = handlers();
    for (const entry of ${JSON.stringify(entries)}) await import(entry);
    if (handlers() !== before) console.log(handlers());`;
    expect(await runNode(["--input-type=module", "-e", script], { cwd })).toEqual({
      status: 0,
      stdout: "",
      stderr: "",
    });
  },
);
