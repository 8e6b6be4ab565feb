import { areSynonyms } from "../parse/thesaurus.ts";
import type { Mention, Prices } from "./subject.ts";
import { COUNTERS, JOINING_VERBS, keyOf, PEOPLE, RATIOS, UNITS } from "./vocabulary.ts";

/** What a claim's figure is of. */
export interface ClaimedSubject {
  mentions: Mention[];
  /** What a share is a share of: "adults" in "23% of adults rent". */
  whole: Mention[];
  prices?: Prices;
  /** Set where it speaks of "the number of" something. */
  isCount?: boolean;
}

/** What a source's figure is of. */
export interface Scope extends ClaimedSubject {
  /** Words from around it, which a claim may use and need not. */
  offered: Mention[];
  /** Words from around it that may narrow it. */
  doubtful: Mention[];
  /** The place that the whole document or table is about. */
  home: Mention[];
  isPercentage: boolean;
}

/**
 * How surely a source speaks of a claim's subject. A `likely` one can bear out a claim that gives its very figure, and
 * can refute nothing. One in `other prices` can only speak against another source.
 */
export type Fit = "sure" | "likely" | "other prices";

const PERSONS = keyOf("people");
const AVERAGE = keyOf("average");
const BUILD = keyOf("build");
const SPANS = new Set(["hour", "day", "week", "month"].map(keyOf));

function isSameWord(first: Mention, second: Mention): boolean {
  return first.key === second.key || areSynonyms(first.lemma, second.lemma);
}

export const isAmong = (mention: Mention, others: readonly Mention[]): boolean =>
  others.some((other) => isSameWord(mention, other));

const has = (mentions: readonly Mention[], key: string): boolean => mentions.some((each) => each.key === key);

/** "People" needs no counterpart unless the other side counts something else, such as households or visits. */
function countsPeople(mentions: readonly Mention[]): boolean {
  return mentions.every(({ key, word, isName }) => isName || !/[^s]s$/.test(word) || PEOPLE.has(key) || UNITS.has(key));
}

/** Whether the two send something in opposite ways, as exports to a place and from it do. */
function isTurnedAround(ours: readonly Mention[], theirs: readonly Mention[]): boolean {
  const isWay = ({ link, isName }: Mention): boolean => isName && (link === "to" || link === "from");
  return [
    [ours, theirs],
    [theirs, ours],
  ].some(([one = [], other = []]) =>
    one.filter(isWay).some((name) => {
      const counterpart = other.find((each) => isSameWord(each, name));
      if (!counterpart || counterpart.link === name.link) return false;
      return isWay(counterpart) || other.some((each) => isWay(each) && each.link === name.link);
    }),
  );
}

/** Whether the claim's word needs no counterpart in this source. */
function isSpareInClaim({ key, word }: Mention, scope: Scope, missing: readonly Mention[]): boolean {
  if (RATIOS.has(key)) return scope.isPercentage;
  if (key === PERSONS) return countsPeople(scope.mentions);
  if (key === AVERAGE) return word === "average" && has(scope.mentions, "median");
  if (word === "per") return true;
  if (word === "new") return has(scope.mentions, BUILD);
  if (word === "police" || word === "government") return !scope.mentions.some((each) => COUNTERS.has(each.key));
  return JOINING_VERBS.has(key) && !missing.some((each) => JOINING_VERBS.has(each.key));
}

/** Whether the source's word needs no counterpart in this claim. */
function isSpareInSource({ key, word, link }: Mention, claim: ClaimedSubject, scope: Scope): boolean {
  if (RATIOS.has(key)) return scope.isPercentage;
  if (key === PERSONS) return countsPeople(claim.mentions);
  if (word === "median") return claim.mentions.some((each) => each.word === "average");
  if (word === "new") return has(claim.mentions, BUILD);
  if (word === "birth") return link === "at";
  if (UNITS.has(key)) return link !== "per" && !(SPANS.has(key) && word.endsWith("ly"));
  return word === "per" || JOINING_VERBS.has(key) || COUNTERS.has(key);
}

/** Undefined unless every word that carries meaning, on either side, has its counterpart. */
export function fitOf(claim: ClaimedSubject, scope: Scope, { isLevel }: { isLevel: boolean }): Fit | undefined {
  const known = [...scope.mentions, ...scope.offered, ...scope.doubtful, ...scope.home];
  const missing = scope.mentions.filter((mention) => !isAmong(mention, claim.mentions));
  const added = claim.mentions.filter((mention) => !isAmong(mention, known));
  if (!added.every((mention) => isSpareInClaim(mention, scope, missing))) return undefined;
  const namesMeasure = ({ isName, key }: Mention): boolean => !isName && !RATIOS.has(key);
  const shared = claim.mentions.filter((mention) => !added.includes(mention));
  if (!shared.some(namesMeasure) && (shared.length === 0 || missing.length + added.length > 0)) return undefined;
  if ((claim.isCount && scope.isPercentage) || isTurnedAround(claim.mentions, scope.mentions)) return undefined;
  const [ourWhole, theirWhole] = [claim, scope].map(({ whole }) => whole.filter(namesMeasure));
  if (ourWhole?.[0] && theirWhole?.[0] && !ourWhole.some((mention) => isAmong(mention, theirWhole))) return undefined;

  const lacking = missing.filter((mention) => !isSpareInSource(mention, claim, scope));
  // Pay that "rose by 4%" is some average of it, by the week or the month. Its level depends on which.
  const isOfAverage = ({ key, word }: Mention): boolean =>
    key === AVERAGE || word === "median" || (!isLevel && SPANS.has(key));
  if (!lacking.every(isOfAverage)) return undefined;
  const namedHome = scope.home.filter((mention) => isAmong(mention, claim.mentions));
  const namesOwnPlace = shared.some((mention) => mention.isName && !isAmong(mention, scope.home));
  // "England and Wales" is not Wales.
  if (namedHome.length > 0 && namedHome.length < scope.home.length && !namesOwnPlace) return undefined;

  if (claim.prices === "real" ? scope.prices !== "real" : claim.prices && scope.prices === "real") return undefined;
  if (!claim.prices && scope.prices === "real") return "other prices";
  const isPlaced = scope.home.length === 0 || namedHome.length > 0 || namesOwnPlace;
  const isNarrowed = scope.doubtful.some((mention) => !isAmong(mention, claim.mentions));
  return isPlaced && !isNarrowed && (lacking.length === 0 || !isLevel) ? "sure" : "likely";
}
