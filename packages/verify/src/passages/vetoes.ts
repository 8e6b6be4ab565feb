import type { Candidate } from "@claims/core";
import { compare } from "../compare/comparison.ts";
import { mayBeSynonyms } from "../compare/synonyms.ts";
import { isAmong } from "../figures/match-subject.ts";
import { findPeriods, isSamePeriod, monthOfDate } from "../figures/period.ts";
import { assertionsOf } from "../figures/read/assertions-of.ts";
import { standsBy } from "../figures/read/own-finding.ts";
import { settingOf } from "../figures/setting.ts";
import { mentionsOf, withoutPrices } from "../figures/subject.ts";
import { EMPTY, keyOf, NOT_A_FINDING } from "../figures/vocabulary.ts";
import { anyOf } from "../parse/any-of.ts";
import type { Parse, Term } from "../parse/parse.ts";
import { isNoun } from "../parse/tag.ts";
import { amountsIn, hasItsAmounts } from "./counterpart-figures.ts";

/** A claim beside a passage, each parsed once. */
export interface Pairing {
  claim: Parse;
  passage: Parse;
  source: Candidate;
  /** When the claim was made. */
  date?: string | null;
}

/** A passage may repeat a claim only to deny it, and the model then sees the claim stated. */
const CASTS_DOUBT = new RegExp(
  `${anyOf("false(?:ly)? untrue myths? hoax(?:es)? rumou?rs? fake fabricat\\w+ misquot\\w+ debunk\\w* baseless unfounded den(?:y|ies|ied) alleg\\w+ no_(?:evidence|proof|record|answer)")}|(?:^|[.?] )no\\b(?:[.,]|$)`,
  "i",
);

const ASSOCIATION = /\b(?:associat|correlat|link)/i;
const LIMITING_LINK = /^(?:in|for|among|under|except|during)$/;

const namesIn = ({ words }: Parse): ReturnType<typeof mentionsOf> => mentionsOf(words).filter(({ isName }) => isName);
const hasChange = ({ text }: Parse): boolean => assertionsOf(text).some((each) => Boolean(each?.direction));

const isMeasured = (claim: Parse): boolean => amountsIn(claim).length > 0 || hasChange(claim);

function isOfAnotherPeriod({ claim, passage, source, date }: Pairing): boolean {
  const inherited = settingOf(source, []).period;
  const named = findPeriods(passage.text, monthOfDate(source.date)).map(({ period }) => period);
  const theirs = named.length > 0 || !inherited ? named : [inherited];
  return findPeriods(claim.text, monthOfDate(date)).some(
    ({ period }) => !theirs.some((other) => isSamePeriod(period, other)),
  );
}

/** Whether a passage gives its figure otherwise: as a level for a change, or in other prices. */
function readsFigureOtherwise({ claim, passage }: Pairing): boolean {
  const linkOf = ({ phrase }: Term): string => (/^(?:by|to|from)$/.test(phrase.link) ? phrase.link : "");
  const isRelinked = amountsIn(claim).some((own) => {
    const same = amountsIn(passage).filter(({ figure }) => figure?.value === own.figure?.value);
    return (
      same.length > 0 &&
      same.every(
        (other) =>
          linkOf(other) !== linkOf(own) &&
          [own, other].every((term) => linkOf(term) || hasChange(claim)) &&
          hasChange(passage),
      )
    );
  });
  const prices = withoutPrices(claim.text).prices;
  return isRelinked || (prices === "real") !== (withoutPrices(passage.text).prices === "real");
}

function lacksItsStatus({ claim, passage }: Pairing, isAny: boolean): boolean {
  const ours = mentionsOf(claim.words);
  const isForecast = /^(?:forecast|project|predict|expect)/;
  return mentionsOf(passage.words).some(
    (mention) =>
      NOT_A_FINDING.has(mention.key) &&
      !mention.isName &&
      (isAny || isForecast.test(mention.key)) &&
      !isAmong(mention, ours),
  );
}

/** Evidence that comes with a claim is known to be about it, so only what is seen to differ rules it out. */
export function vetoesGiven(pairing: Pairing, label: boolean): boolean {
  const { claim, passage } = pairing;
  const ours = namesIn(claim);
  const theirs = namesIn(passage);
  const all = mentionsOf(passage.words);
  // Another name may be the very contradiction ("born in Waco"), but not where it says whose figure this is.
  const isAboutOthers = ours.length > 0 && theirs.length > 0 && !ours.some((name) => isAmong(name, all));
  const isStatistic = hasChange(claim) || amountsIn(claim).some(({ figure }) => figure?.unit);
  if (isStatistic && (isAboutOthers || readsFigureOtherwise(pairing) || lacksItsStatus(pairing, false))) return true;
  // The model cannot tell that 9,806 is over 9,800.
  const isWithinBound =
    amountsIn(claim).some(({ figure }) => figure?.bound !== "exactly") && hasItsAmounts(claim, passage);
  // It also takes a passage about something else for a contradiction.
  const isElsewhere = !mentionsOf(claim.words).some((mention) => isAmong(mention, all));
  if (!label && (isWithinBound || isElsewhere)) return true;
  if (!label) return amountsIn(claim).length > 0 && findPeriods(passage.text).length > 0 && isOfAnotherPeriod(pairing);
  return (CASTS_DOUBT.test(passage.text) && !CASTS_DOUBT.test(claim.text)) || !hasItsAmounts(claim, passage);
}

/**
 * A search returns its nearest passages whether or not any is about the claim, so a found one must show that it is.
 * The model overlooks what narrows a figure, so it has no say on a claim that gives one.
 */
export function vetoesFound(pairing: Pairing, label: boolean): boolean {
  const { claim, passage, source } = pairing;
  if (isMeasured(claim) || vetoesGiven(pairing, label) || isOfAnotherPeriod(pairing)) return true;
  const ours = mentionsOf(claim.words);
  const theirs = mentionsOf(passage.words);
  const { home, narrowing } = settingOf(source, theirs);
  const isNamed = namesIn(claim).every((name) => isAmong(name, [...theirs, ...home, ...narrowing]));
  const isOwn = standsBy(passage.text, source.context ?? { before: [], after: [] }) && !lacksItsStatus(pairing, true);
  if (!isNamed || !isOwn || narrowing.some((mention) => !isAmong(mention, ours))) return true;

  const { pairs } = compare(claim, passage, { mayStandFor: mayBeSynonyms });
  const paired = new Set(pairs.flatMap((pair) => [pair.ours, pair.theirs]));
  const isUnmatched = (term: Term): boolean =>
    !paired.has(term) && !term.time && !term.isName && !EMPTY.has(keyOf(term.word));
  // What is safe for adults, or works in mice, need not be so for all.
  const limits = (term: Term): boolean => isUnmatched(term) && isNoun(term) && LIMITING_LINK.test(term.phrase.link);
  if (label) return passage.terms.some(limits) || (ASSOCIATION.test(passage.text) && !ASSOCIATION.test(claim.text));
  const isLacking = (term: Term): boolean => isUnmatched(term) && (isNoun(term) || term.tag === "VERB");
  return claim.terms.some(isLacking) || isMeasured(passage) || /\bno (?:\w+ )?(?:evidence|proof)\b/i.test(passage.text);
}
