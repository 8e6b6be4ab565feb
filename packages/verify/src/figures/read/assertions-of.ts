import type { Assertion } from "../assertion.ts";
import { monthOfDate } from "../period.ts";
import { readAssertion } from "./read-assertion.ts";
import { segmentsOf } from "./segments.ts";

/** What a statement says in figures, part by part. A part that says nothing in figures is undefined. */
export function assertionsOf(statement: string, date?: string | null): (Assertion | undefined)[] {
  const assertions = segmentsOf(statement).map((segment) => readAssertion(segment, monthOfDate(date)));
  const periods = assertions.flatMap((assertion) => assertion?.period ?? []);
  // "Exports rose and imports fell in 2025" has one year for both.
  const shared = periods.length === 1 && assertions.every((each) => each?.base === undefined) ? periods[0] : undefined;
  return assertions.map((assertion) => assertion && { ...assertion, period: assertion.period ?? shared });
}
