import type { Figure } from "../parse/figures.ts";

/** A figure with what its spelling says of its precision. */
export interface Amount extends Figure {
  /** The worth of its last written digit: 0.1 for "6.1", 10,000 for "4.62 million". */
  step: number;
  /** Set for "a third" or "doubled", which nobody means to the last digit. */
  isFraction?: boolean;
  /** Set for "just over" and "just under". */
  isNear?: boolean;
}

/** A value, and the range of values that its source could have rounded to it. */
export interface Measured {
  value: number;
  low: number;
  high: number;
}

/** Undefined where the figures neither bear a claim out nor rule it out. */
export type Holds = boolean | undefined;

/** As shares of the claimed value: within `right` a claim holds, beyond `wrong` it fails, and between them it is left open. */
const LEEWAY = {
  rounded: { right: 0.02, wrong: 0.15 },
  fraction: { right: 0.05, wrong: 0.15 },
  about: { right: 0.05, wrong: 0.2 },
  nearly: { right: 0.08, wrong: 0.2 },
};

/** Without the noise of binary fractions. */
export const tidy = (value: number): number => Number(value.toPrecision(12));

export function amountOf(figure: Figure, spelling: string): Amount {
  const digits = /[\d,]*\.?\d+/.exec(spelling)?.[0].replaceAll(",", "");
  const isFraction = figure.unit === "%" && !/%|cent/i.test(spelling);
  const scale = digits && Number(digits) ? Math.abs(figure.value) / Number(digits) : 1;
  const step = tidy(scale / 10 ** (digits?.split(".")[1]?.length ?? 0));
  return { ...figure, step, ...(isFraction && { isFraction }) };
}

export function measured({ value, unit, bound, step, isFraction }: Amount): Measured {
  if (bound === "above" || bound === "at least") return { value, low: value, high: Number.POSITIVE_INFINITY };
  if (bound === "below" || bound === "at most") return { value, low: Number.NEGATIVE_INFINITY, high: value };
  const isCount = step === 1 && unit === "";
  const rough = bound !== "exactly" || isFraction ? LEEWAY.about.right * Math.abs(value) : 0;
  const margin = Math.max(rough, isCount ? 0 : step / 2);
  return { value, low: tidy(value - margin), high: tidy(value + margin) };
}

/** The worth of its last digit that is not a zero: 1,000 for "12,000". */
function roundness({ value, step }: Amount): number {
  let unit = step;
  while (step >= 1 && value !== 0 && tidy(value / unit) % 10 === 0) unit *= 10;
  return unit;
}

function holdsAsBound({ value: claimed, bound, isNear }: Amount, { value, low, high }: Measured): Holds {
  const isFloor = bound === "above" || bound === "at least";
  const allowsEqual = bound.startsWith("at ");
  const gap = isFloor ? value - claimed : claimed - value;
  const bestGap = isFloor ? high - claimed : claimed - low;
  if (bestGap < 0 || (bestGap === 0 && low === high && !allowsEqual)) return false;
  const isOpenOtherWay = !Number.isFinite(isFloor ? low : high);
  if (isOpenOtherWay) return bestGap === 0 && !allowsEqual ? false : undefined;
  if (isNear && gap > LEEWAY.nearly.right * Math.abs(claimed)) return undefined;
  return gap > 0 || (gap === 0 && (allowsEqual || !Number.isFinite(bestGap))) ? true : undefined;
}

/** Whether a claimed amount is an honest way to say a measured one. */
export function holds(claimed: Amount, actual: Measured): Holds {
  const { value, bound, step, isFraction } = claimed;
  if (!/^(?:exactly|about|nearly)$/.test(bound)) return holdsAsBound(claimed, actual);
  const size = Math.abs(value);
  const isOpenEnded = !Number.isFinite(actual.high - actual.low);
  const error = isOpenEnded ? Number.POSITIVE_INFINITY : tidy(Math.abs(actual.value - value));
  const leastError = tidy(Math.max(0, actual.low - value, value - actual.high));
  const unit = roundness(claimed);
  if (bound === "nearly") {
    if (Math.abs(actual.value) <= size && error <= LEEWAY.nearly.right * size) return true;
    return leastError > Math.max(LEEWAY.nearly.wrong * size, Math.min(step, size) / 2) ? false : undefined;
  }
  if (bound === "about" || isFraction) {
    const { right, wrong } = LEEWAY[bound === "about" ? "about" : "fraction"];
    if (error <= right * size || (!isFraction && error <= Math.min(unit / 2, 2 * right * size))) return true;
    return leastError > Math.max(wrong * size, isFraction ? 0 : step / 2) ? false : undefined;
  }
  const { right, wrong } = LEEWAY.rounded;
  if (error <= Math.min(step / 2, 3 * right * size) || error <= Math.min(unit / 2, right * size)) return true;
  // "11,000" for 11,870 cuts the figure short, which is careless and not false.
  const isCutShort = Math.abs(actual.value) > size && error < Math.min(unit, wrong * size) && unit >= 1;
  return leastError >= Math.max(step / 2, Math.min(unit / 2, wrong * size)) && !isCutShort && error > step / 2
    ? false
    : undefined;
}

/** True where all hold, and false where any fails. */
export function allHold(parts: readonly Holds[]): Holds {
  return parts.includes(false) ? false : parts.includes(undefined) || parts.length === 0 ? undefined : true;
}

/** What several readings agree on. */
export function agreed(readings: readonly Holds[]): Holds {
  return new Set(readings).size === 1 ? readings[0] : undefined;
}

/** A value as the working shows it. */
export function written(value: number, unit = "", decimals = 6): string {
  const size = Math.abs(value);
  const [scale, name] = size >= 1e9 ? [1e9, " billion"] : size >= 1e6 ? [1e6, " million"] : [1, ""];
  const isRound = size % (scale / 1000) === 0;
  const number =
    isRound && name ? tidy(size / scale) + name : size.toLocaleString("en", { maximumFractionDigits: decimals });
  const sign = value < 0 ? "−" : "";
  return unit === "%" ? `${sign}${number}%` : unit === "points" ? `${sign}${number} points` : sign + unit + number;
}

export function writtenAmount({ value, unit, bound }: Amount): string {
  const words = { exactly: "", above: "more than ", below: "less than " }[bound as string] ?? `${bound} `;
  return words + written(value, unit);
}
