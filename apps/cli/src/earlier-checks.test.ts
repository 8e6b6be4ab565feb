import { expect, test } from "vitest";
import { claims } from "#testing";

const CLAIM = "Rents in Millbrook went up 40 percent in three years.";
const LOOKUP = ["--library", "examples/fact-checks.jsonl", "--speaker", "Tom Whitlock", "--date", "2026-09-28"];
const CHECK = ["check", "-", "--detector", "fast", ...LOOKUP];

const printed = async (args) => (await claims(args, { input: `${CLAIM}\n` })).stdout;

test.for([
  ["check", CHECK],
  ["check --follow", [...CHECK, "--follow"]],
  ["match", ["match", CLAIM, ...LOOKUP]],
])("%s shows the check of another figure, and gives no verdict", async ([, args]) => {
  expect(await printed(args)).toMatch(
    /UNVERIFIED.*\n +Checked before\n +That claim, said by Tom Whitlock.*«31.*\n +This claim.*«40.*\n +That claim, not this one, was rated “Half True” by Millbrook Courier on 2026-09-21\n +\S/,
  );
});

test("JSON and CSV say what differs, and ClaimReview relays nothing", async () => {
  const [claim] = JSON.parse(await printed([...CHECK, "--format", "jsonl"])).claims;
  expect(claim.verdict).toMatchObject({ label: "unverified" });
  expect(claim.verdict.evidence[0]).toMatchObject({
    ...{ relation: "checked-before", statement: CLAIM, claimant: "Tom Whitlock", withheld: expect.any(String) },
    differences: [{ kind: "number", ours: expect.stringContaining("40"), theirs: expect.stringContaining("31") }],
  });
  expect(await printed([...CHECK, "--format", "csv"])).toMatch(/,unverified,none,checked-before,[^,]+,,.*«31.*«40/);
  expect(JSON.parse(await printed([...CHECK, "--format", "claimreview"]))).toEqual([]);
});
