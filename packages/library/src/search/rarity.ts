import { countEach } from "@claims/core";
import { contentTerms } from "./terms.ts";

/** The commoner terms of fact-checks, separated by spaces, under their rarity: the log of how many checks there are for each that has the term. */
export type CommonTerms = Record<string, string>;

/** How much a term says, from 0 to 1. It does not come from the library, so it holds for a library of any size. */
export type Rarity = (term: string) => number;

const RAREST = 8;
const STEPS = 4;

export function commonTerms(texts: readonly string[]): CommonTerms {
  const counts = [...countEach(texts.flatMap((text) => [...new Set(contentTerms(text))]))];
  const byRarity = Map.groupBy(counts, ([, count]) => Math.round(STEPS * Math.log(texts.length / count)) / STEPS);
  return Object.fromEntries(
    [...byRarity]
      .filter(([rarity]) => rarity < RAREST)
      .sort(([a], [b]) => a - b)
      .map(([rarity, alike]) => [
        rarity.toFixed(2),
        alike
          .map(([term]) => term)
          .sort()
          .join(" "),
      ]),
  );
}

export function rarityFrom(common: CommonTerms): Rarity {
  const known = new Map(
    Object.entries(common).flatMap(([rarity, alike]) =>
      alike.split(" ").map((term) => [term, Number(rarity) / RAREST]),
    ),
  );
  return (term) => known.get(term) ?? 1;
}
