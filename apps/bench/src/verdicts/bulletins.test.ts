import { expect, test } from "vitest";
import { judgeBulletins } from "./bulletins.ts";

test("the development bulletins give no wrong verdict, and settle most claims", { timeout: 600_000 }, async () => {
  const cases = await judgeBulletins(new URL("../../data/bulletins/development/", import.meta.url));
  const settled = cases.filter(({ expected }) => expected !== "unverified");
  expect(cases.filter(({ expected, verdict }) => ![expected, "unverified"].includes(verdict.label))).toEqual([]);
  expect(settled.filter(({ expected, verdict }) => verdict.label === expected).length).toBeGreaterThan(
    0.85 * settled.length,
  );
});
