import { type Parse, parse } from "../parse/parse.ts";
import { type Comparison, compare, type Leeway } from "./comparison.ts";
import { restated } from "./restatements.ts";

const restatements = new WeakMap<Parse, Parse>();

function inUsualFrame(own: Parse): Parse {
  return restatements.getOrInsertComputed(own, () => {
    const text = restated(own.text);
    return text ? parse(text, own.date) : own;
  });
}

/** `compare`, which also lets "You get warts from toads" stand for "Toads cause warts". */
export function compareClaims(ours: Parse, theirs: Parse, leeway: Leeway): Comparison {
  const direct = compare(ours, theirs, leeway);
  const isWorthRestating =
    direct.differences.length > 0 &&
    direct.pairs.length > 0 &&
    (inUsualFrame(ours) !== ours || inUsualFrame(theirs) !== theirs);
  const isAlike =
    isWorthRestating && compare(inUsualFrame(ours), inUsualFrame(theirs), leeway).differences.length === 0;
  return isAlike ? { ...direct, differences: [], isOpposite: false, isReworded: true } : direct;
}
