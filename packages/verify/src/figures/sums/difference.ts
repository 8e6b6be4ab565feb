import {
  type Amount,
  agreed,
  type Holds,
  holds,
  type Measured,
  measured,
  tidy,
  written,
  writtenAmount,
} from "../amount.ts";
import type { Assertion, Direction } from "../assertion.ts";
import type { Outcome } from "./outcome.ts";

type Change = Pick<Assertion, "direction" | "change">;
type Sum = Omit<Outcome, "points">;

/** A difference smaller than this share of the figure may fairly be called none. */
const FLAT = 0.02;

function directed({ value, low, high }: Measured, direction: number): Measured {
  return direction < 0 ? { value: -value, low: -high, high: -low } : { value, low, high };
}

function ratioOf(after: Measured, before: Measured): Measured {
  return { value: tidy(after.value / before.value), low: after.low / before.high, high: after.high / before.low };
}

/** "Doubled" understates a rise of two and a half times, and is not false for that. */
function holdsAsMultiple(claimed: Amount, actual: Measured): Holds {
  const result = holds(claimed, actual);
  const isUnderstated = claimed.isFraction && claimed.bound === "exactly" && actual.value > claimed.value;
  return result === false && isUnderstated && claimed.value > 1 ? undefined : result;
}

function directionHolds(direction: Direction, gap: Measured, size: number): Holds {
  if (direction === 0) return gap.value === 0 ? true : Math.abs(gap.value) > FLAT * size ? false : undefined;
  // Two rounded figures that are equal may hide a small move either way.
  return gap.value === 0 ? (gap.low === gap.high ? false : undefined) : Math.sign(gap.value) === direction;
}

/** Whether one figure stands to another as claimed: a later to an earlier one, or one row's to another's. */
export function checkDifference({ direction = 1, change }: Change, first: Amount, second: Amount): Sum {
  const { unit } = first;
  if (unit !== second.unit || first.bound !== "exactly" || second.bound !== "exactly")
    return { holds: undefined, working: [] };
  const after = measured(first);
  const before = measured(second);
  const gap = { value: tidy(after.value - before.value), low: after.low - before.high, high: after.high - before.low };
  const gapUnit = unit === "%" ? "points" : unit;
  const [ours, theirs] = [after, before].map(({ value }) => written(value, unit));
  const subtraction = `${ours} − ${theirs} = ${written(gap.value, gapUnit)}`;
  const isThatWay = directionHolds(direction, gap, Math.abs(before.value));
  if (!change || (isThatWay !== true && change.unit !== "×")) return { holds: isThatWay, working: [subtraction] };
  const inUnits = holds(change, directed(gap, direction));
  if (change.unit === gapUnit) return { holds: inUnits, working: [subtraction] };
  if (before.low <= 0 || after.low < 0) return { holds: undefined, working: [subtraction] };

  const ratio = ratioOf(after, before);
  if (change.unit === "×")
    return { holds: holdsAsMultiple(change, ratio), working: [`${ours} ÷ ${theirs} = ${written(ratio.value, "", 2)}`] };
  if (change.unit !== "%") return { holds: undefined, working: [subtraction] };
  const percent = { value: tidy(100 * (ratio.value - 1)), low: 100 * (ratio.low - 1), high: 100 * (ratio.high - 1) };
  const relative = holdsAsMultiple(change, directed(percent, direction));
  const division = `(${ours} − ${theirs}) ÷ ${theirs} = ${written(percent.value, "%", 1)}`;
  // People say that a rate "rose by 2%" when they mean two points.
  if (unit !== "%" || change.isFraction || (relative && change.bound === "exactly"))
    return { holds: relative, working: [division] };
  return {
    holds: agreed([relative, inUnits]),
    working: [`as a share of the earlier figure, ${division}`, `in points, ${subtraction}`],
  };
}

/** The same, against a change that the source states. */
export function checkStatedChange(claimed: Change, stated: Change): Sum {
  const way = ["a fall", "no change", "a rise"][(stated.direction ?? 0) + 1];
  const working = [
    `the source gives ${way}${stated.change ? ` of ${writtenAmount(stated.change)}`.replace(/×(\S+)/, "$1 times") : ""}`,
  ];
  if (claimed.direction !== stated.direction)
    return { holds: claimed.direction === 0 || stated.direction === 0 ? undefined : false, working };
  if (!claimed.change) return { holds: true, working };
  if (!stated.change) return { holds: undefined, working };
  const actual = measured(stated.change);
  if (claimed.change.unit === stated.change.unit) return { holds: checkAmount(claimed.change, stated.change), working };
  if (claimed.change.unit !== "×" || stated.change.unit !== "%") return { holds: undefined, working };
  const { value, low, high } = directed(actual, stated.direction ?? 1);
  return {
    holds: holdsAsMultiple(claimed.change, { value: 1 + value / 100, low: 1 + low / 100, high: 1 + high / 100 }),
    working,
  };
}

/** Whether a claimed amount is an honest way to say a stated one. */
export function checkAmount(claimed: Amount, stated: Amount): Holds {
  if (claimed.unit !== stated.unit) return undefined;
  if (claimed.value === stated.value && claimed.bound === stated.bound) return true;
  const result = holds(claimed, measured(stated));
  // "About 3,000" cannot show that it was over 2,990.
  const isRough = /^(?:about|nearly)$/.test(stated.bound) || stated.isFraction;
  return isRough &&
    result &&
    holds(claimed, { ...measured(stated), value: measured(stated).low }) !== true &&
    !/^(?:about|exactly)$/.test(claimed.bound)
    ? undefined
    : result;
}
