import type { ClaimToVerify } from "@claims/core";
import { type Parse, parse } from "../parse/parse.ts";
import type { Statement } from "../statements/statements-of.ts";

/** One wording of a statement, parsed. */
export interface Reading {
  statement: Statement;
  parse: Parse;
}

const FIRST_PERSON = /\b(?:(I)(['’]ve| have|['’]m| am)?|[Mm]y)\b/;
const THIRD_PERSON_VERBS = [
  [/ve$/, " has"],
  [/m$/, " is"],
] as const;

function withName(text: string, name: string): string {
  return text.replace(FIRST_PERSON, (_, subject?: string, verb = "") =>
    subject ? name + (THIRD_PERSON_VERBS.find(([ending]) => ending.test(verb))?.[1] ?? "") : `${name}'s`,
  );
}

/** A claim's statements in each wording that a check may have: with and without a pronoun filled in. */
export function readingsOf(statements: readonly Statement[], { date }: ClaimToVerify): Reading[] {
  return statements.flatMap((statement) => {
    const filled = { statement, parse: parse(statement.text, date) };
    if (statement.asSaid === statement.text) return filled;
    const doubt = statement.doubt === "guessed" ? undefined : statement.doubt;
    return [filled, { statement: { ...statement, doubt }, parse: parse(statement.asSaid, date) }];
  });
}

/** The readings that say "I" or "my", with the speaker's name in its place. */
export function namedReadings(readings: readonly Reading[], name: string, { date }: ClaimToVerify): Reading[] {
  return readings
    .filter((reading) => FIRST_PERSON.test(reading.parse.text))
    .map(({ statement, parse: { text } }) => ({ statement, parse: parse(withName(text, name), date) }));
}
