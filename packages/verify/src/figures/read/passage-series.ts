import type { LibraryEntry } from "@claims/core";
import { splitSentences } from "@claims/core/sentences";
import { parse } from "../../parse/parse.ts";
import { doubtAbout } from "../../statements/stance.ts";
import { tidy } from "../amount.ts";
import type { Assertion } from "../assertion.ts";
import { isAmong, type Scope } from "../match-subject.ts";
import { earlier, findPeriods, monthOfDate, type Period } from "../period.ts";
import type { Point, Series } from "../series.ts";
import { settingOf } from "../setting.ts";
import { type Mention, mentionsOf, withoutPrices } from "../subject.ts";
import { NARROWING, NOT_A_FINDING, REPORTING } from "../vocabulary.ts";
import { readAssertion } from "./read-assertion.ts";
import { segmentsOf, withoutComments } from "./segments.ts";

/** One reading of a part of a passage. */
export interface Stated {
  scope: Scope;
  series: Series;
}

const STANDS_FOR_SUBJECT =
  /(?:^|, |^(?:in|among|for|by|on|at|across) [^,]*? )(?:it|they|this|that|the (?:figure|rate|number|total|share))(?: \w+ly)? (?:was|were|is|are|rose|fell|grew|stood|ha[ds]|\w+ed)\b/i;
const WITHDRAWN =
  /\b(?:revised|corrected|withdrawn|superseded|overstated|understated|error|unreliable|disputed|cannot be (?:verified|confirmed))\b/i;

const wordsOf = (text: string): Mention[] => mentionsOf(parse(text).words);
const statusOf = (text: string): Mention[] =>
  wordsOf(text).filter(({ key, isName }) => NOT_A_FINDING.has(key) && !isName);

function seriesOf({ subject: _, ...said }: Assertion): Series {
  const { period, base, level, baseLevel, change, direction } = said;
  const basePeriod = typeof base === "object" ? base : period && earlier(period, base);
  const isAbsolute =
    level &&
    change &&
    direction &&
    change.unit === (level.unit === "%" ? "points" : level.unit) &&
    change.bound === "exactly";
  const derived =
    isAbsolute && level.bound === "exactly"
      ? {
          ...level,
          value: tidy(level.value - direction * change.value),
          step: level.step + change.step - Math.min(1, change.step),
        }
      : undefined;
  const before = baseLevel ?? derived;
  // "Up from 3% " with no period may look back a month or a year.
  const isBaseKnown = base !== undefined || (period && /year|twelve/.test(period.kind) && direction !== undefined);
  const points: Point[] = before && basePeriod && isBaseKnown ? [{ period: basePeriod, amount: before }] : [];
  // A figure for a range of years belongs to none of them.
  if (level && (base === undefined || direction !== undefined || baseLevel)) points.push({ period, amount: level });
  return { name: "", points: points.sort((a, b) => (a.period?.end ?? 0) - (b.period?.end ?? 0)), stated: [said] };
}

/** The subject of "Among the young it was 14%", given that of the sentence before. A new place replaces the old. */
function withSubjectOf(previous: Assertion, assertion: Assertion, home: readonly Mention[]): Assertion {
  const own = assertion.subject.mentions.filter(({ word }) => !/^(?:they|this)$/.test(word));
  const replaced = (mention: Mention): boolean =>
    own.some(
      (each) =>
        (each.isName && mention.isName && !isAmong(mention, home)) ||
        (each.link !== "" && each.link === mention.link && !each.isName && !mention.isName),
    );
  const kept = previous.subject.mentions.filter((mention) => !replaced(mention));
  const prices = assertion.subject.prices ?? previous.subject.prices;
  return { ...assertion, subject: { ...previous.subject, mentions: [...kept, ...own], prices } };
}

function inheritedPeriod(
  previous: Period | undefined,
  heading: Period | undefined,
  isLinked: boolean,
): Period | "unknown" | undefined {
  if (!previous || !heading || isLinked) return previous ?? heading;
  return previous.end === heading.end && previous.kind === heading.kind ? heading : "unknown";
}

/** The figures that a passage gives as its document's own findings, each with what it inherits from the text around it. */
export function figuresIn(passage: LibraryEntry): Stated[] {
  const { quote, date, context } = passage;
  const now = monthOfDate(date);
  const own = splitSentences(quote).map(({ start, end }) => quote.slice(start, end));
  const sentences = [...(context?.before ?? []), ...own, ...(context?.after ?? [])];
  const first = context?.before.length ?? 0;
  const found: Stated[] = [];
  let previous: Assertion | undefined;
  let period: Period | undefined;
  for (const [index, sentence] of sentences.slice(0, first + own.length).entries()) {
    const [before, next] = [sentences[index - 1] ?? "", sentences[index + 1] ?? ""];
    const doubt = doubtAbout(sentence, { before: sentences.slice(0, index), lead: "", tail: "", after: [next] });
    const isTakenBack =
      /^(?:this|that|these|it|however|but)\b/i.test(next) && (WITHDRAWN.test(next) || statusOf(next).length > 0);
    // "Among the young it was 14%" adds a figure, and does not limit the one before.
    const isDoubted = doubt && !(doubt === "limited" && /\d/.test(next));
    const isOwn = index >= first && !isDoubted && !isTakenBack;
    const notePrices = /^(?:this|these|all|the)? ?(?:figures?|amounts?|sums?) (?:is|are)\b/i.test(next)
      ? withoutPrices(next).prices
      : undefined;
    const named = findPeriods(sentence, now);
    const segments = segmentsOf(sentence);
    // What opens a sentence holds for all its parts, as "The minister said" and "Among women," do.
    const opening = wordsOf(
      /^(?:in|among|for|across|excluding) [^,]*,/i.exec(withoutPrices(sentence).text.replace(/\b\d{4}\b/g, ""))?.[0] ??
        "",
    );
    const shared = [...statusOf(sentence), ...(segments.length > 1 ? opening : [])];
    const earlierWords = wordsOf(before);
    let opener: Assertion | undefined;
    for (const [part, segment] of segments.entries()) {
      const isLinked = STANDS_FOR_SUBJECT.test(segment);
      let last: Assertion | undefined;
      for (const wording of withoutComments(segment)) {
        let assertion = readAssertion(wording, now);
        if (!assertion || (isLinked && !previous)) continue;
        if (isLinked && previous) assertion = withSubjectOf(previous, assertion, settingOf(passage, []).home);
        const setting = settingOf(passage, assertion.subject.mentions);
        const isOneForAll = segments.length > 1 && named.length === 1 && assertion.base === undefined;
        const inherited =
          assertion.period ??
          (isOneForAll ? named[0]?.period : inheritedPeriod(period, setting.period, isLinked || part > 0));
        if (inherited === "unknown") continue;
        const base =
          assertion.base ??
          (!assertion.period && (part > 0 || isLinked) && assertion.direction !== undefined
            ? previous?.base
            : undefined);
        assertion = { ...assertion, period: inherited, base };
        last = assertion;
        const isFuture =
          now !== undefined && inherited && inherited.end > now + (inherited.kind === "split year" ? 3 : 0);
        if (!isOwn || assertion.rival || (isFuture && statusOf(sentence).length === 0)) continue;

        const mentions = [...assertion.subject.mentions, ...shared, ...setting.narrowing];
        const hasPlace = mentions.some(({ isName }) => isName);
        // A part with no place of its own is about that of the part before, or may be about that of the sentence before.
        const near = hasPlace
          ? []
          : (part > 0 ? (opener?.subject.mentions ?? []) : earlierWords).filter(({ isPlace }) => isPlace);
        const isHome = (mention: Mention): boolean =>
          mention.isPlace && (setting.home.length === 0 || isAmong(mention, setting.home));
        const ownHome = [...mentions, ...near].filter(isHome);
        const isOnlyPlace = mentions.every((mention) => !mention.isName || isHome(mention));
        const openingBefore =
          /^(?:among|for) /i.test(before) && !isLinked ? earlierWords.filter(({ key }) => NARROWING.has(key)) : [];
        const scope: Scope = {
          ...assertion.subject,
          mentions: [
            ...mentions.filter((mention) => !(isOnlyPlace && isHome(mention) && setting.home.length > 0)),
            ...near.filter((mention) => !isHome(mention)),
          ],
          prices: assertion.subject.prices ?? notePrices ?? setting.prices,
          offered: setting.offered,
          doubtful: [
            ...setting.doubtful,
            ...openingBefore,
            ...(isLinked ? [] : statusOf(before).filter(({ key }) => REPORTING.has(key))),
          ],
          home: ownHome.length > 0 ? ownHome : setting.home,
          sign: assertion.change?.unit === "points" ? "%" : (assertion.level ?? assertion.baseLevel)?.unit,
        };
        found.push({ scope, series: seriesOf(assertion) });
        if (inherited && named.length === 0)
          found.push({ scope: { ...scope, isUndated: true }, series: seriesOf({ ...assertion, period: undefined }) });
      }
      previous = last && { ...last, subject: { ...last.subject, mentions: [...last.subject.mentions, ...shared] } };
      opener ??= last;
      period = last?.period ?? (named.length === 1 ? named[0]?.period : named.length === 0 ? period : undefined);
    }
  }
  return found;
}
