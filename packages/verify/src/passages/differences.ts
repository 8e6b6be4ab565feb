import { contentWords, countEach, plainTypography } from "@claims/core";
import { marks, negations } from "./marks.ts";
import { exchangesNames, missingNames, names, nameWord, openingWord, withPlainNames } from "./names.ts";
import { isYear, quantities, quantityKey } from "./quantities.ts";

export type Difference = "quantity" | "name" | "direction" | "period" | "scope" | "polarity" | "roles";

/** A claim as it is compared: without quotation marks, the "Says" of a fact-checker's wording, or a speaker's warm-up. */
export function plainClaim(text: string): string {
  const bare = withPlainNames(plainTypography(text))
    .replace(/["[\]]|^\s*'|'\s*$/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .replace(
      /^(?:says(?: that)?|(?:(?:and|but|so|(?:now|well|look|you know|by the way|in fact),|the (?:fact|truth) is(?: that|,)?) )*)\s*/i,
      "",
    );
  return bare.replace(/^\p{Ll}/u, (first) => first.toUpperCase());
}

export function stems(text: string): string[] {
  return contentWords(text).map((word) =>
    nameWord(word)
      .replace(/(?<=\p{L}{3})(?:ing|ed|e)$/u, "")
      .slice(0, 7),
  );
}

/** Whether the items that both have, once each, include `length` that stand in the opposite order. */
function hasReversal(first: string[], second: string[], length: 2 | 3): boolean {
  const [inFirst, inSecond] = [countEach(first), countEach(second)];
  const places = first
    .filter((item) => inFirst.get(item) === 1 && inSecond.get(item) === 1)
    .map((item) => second.indexOf(item));
  return places.some(
    (place, index) =>
      places.slice(0, index).some((earlier) => earlier > place) &&
      (length === 2 || places.slice(index + 1).some((later) => later < place)),
  );
}

function isPassive(text: string): boolean {
  return /\b(?:is|are|was|were|been|being) (?:\w+ly )?\w+(?:ed|en|t|ld|id|de) by\b/.test(text);
}

/** Moving a phrase shifts one block of words. Swapping who did what to whom turns three of them around. */
function swapsRoles(first: string, second: string): boolean {
  const parties = (text: string): string[] =>
    [openingWord(text) ?? [], ...names(text).map((name) => name.at(-1) ?? [])].flat();
  const isTurned = hasReversal(stems(first), stems(second), 3);
  // A passive says the same with the parties turned around, and something else with them in place.
  if (isPassive(first) !== isPassive(second)) return !isTurned;
  const isSameWording = String(stems(first).sort()) === String(stems(second).sort());
  const joints = (text: string): string =>
    text
      .toLowerCase()
      .match(/\b(?:to|from|than|by|for|of|on|in|with)\b/g)
      ?.join() ?? "";
  const startsWithPlace = [first, second].some((text) => /^(?:in|at|on|under|since|during|across)\b/i.test(text));
  return (
    isTurned ||
    (isSameWording &&
      !startsWithPlace &&
      joints(first) === joints(second) &&
      hasReversal(parties(first), parties(second), 2))
  );
}

/** A lone first word may be a name, so the other text must have it too, unless that opens in another way altogether. */
function opensWithAnother(first: string, second: string): boolean {
  const [own, other] = [openingWord(first), openingWord(second)];
  const lacks = (text: string, word: string): boolean => !stems(text).includes(stems(word)[0] ?? "");
  if (!own || !lacks(second, own)) return false;
  return (other !== undefined && lacks(first, other)) || String(stems(first).slice(1)) === String(stems(second));
}

/** The exact ways in which two plain claims differ. Any one of them makes them different claims. */
export function differences(first: string, second: string): Difference[] {
  const [a, b] = [quantities(first), quantities(second)];
  const differ = (one: string[], other: string[]): boolean => String(one.toSorted()) !== String(other.toSorted());
  // Which amount goes with which word matters, but a year may stand anywhere.
  const isReordered = [isYear, (quantity: (typeof a)[number]) => !isYear(quantity)].some((isKept) =>
    hasReversal(a.filter(isKept).map(quantityKey), b.filter(isKept).map(quantityKey), 2),
  );
  const [ownMarks, otherMarks] = [marks(first), marks(second)];
  const marksDiffer = (kind: string): boolean => {
    const [own = [], other = []] = [ownMarks, otherMarks].map((all) => all.filter((mark) => mark.startsWith(kind)));
    return differ(own, other) || hasReversal(own, other, 2);
  };
  const found: Record<Difference, boolean> = {
    quantity: differ(a.map(quantityKey), b.map(quantityKey)) || isReordered,
    name: [[first, second] as const, [second, first] as const].some(
      ([text, other]) => missingNames(text, other).length > 0 || opensWithAnother(text, other),
    ),
    direction: marksDiffer("direction"),
    period: marksDiffer("period"),
    scope: marksDiffer("scope") || first.endsWith("?") !== second.endsWith("?"),
    polarity: negations(first) !== negations(second),
    roles: swapsRoles(first, second) || exchangesNames(first, second),
  };
  return (Object.keys(found) as Difference[]).filter((difference) => found[difference]);
}
