import type { LibraryEntry } from "@claims/core";
import { isAmong } from "./match-subject.ts";
import { findPeriods, type Period } from "./period.ts";
import { headingMentions, type Mention, type Prices, withoutPrices } from "./subject.ts";
import { ANY_FIELD, NARROWING, NOT_A_FINDING, SIGNPOSTS, TOPICS } from "./vocabulary.ts";

/** What a figure inherits from its document's title and from the headings above it. */
export interface Setting {
  /** Words that narrow it, which a claim must have too. */
  narrowing: Mention[];
  offered: Mention[];
  doubtful: Mention[];
  home: Mention[];
  period?: Period;
  prices?: Prices;
}

/** These name a field, and narrow nothing. */
const FIELD_NAME = /^(?:public health|consumer prices?)$/;

/** A heading without its periods, its numbering and its kind of prices. */
export function readHeading(heading: string): { text: string; periods: Period[]; prices?: Prices } {
  const { text, prices } = withoutPrices(
    heading.replace(
      /^(?:(?:table|figure|chart|section) +(?:[A-Z]?\d[\w.]*|[A-Z](?=[.:]))|\d{1,2}(?:\.\d+)*[.)](?= ))[\s.:–—-]*/i,
      "",
    ),
  );
  const found = findPeriods(text);
  const rest = found.reduceRight((left, { start, end }) => `${left.slice(0, start)} ${left.slice(end)}`, text);
  return { text: rest.replace(/\bbetween\b/i, " "), periods: found.map(({ period }) => period), prices };
}

/** `own` are the figure's own words. The title comes first among `headings`, and a nearer heading overrules a farther one. */
export function settingOf(
  { title, context }: Pick<LibraryEntry, "title" | "context">,
  own: readonly Mention[],
): Setting {
  const setting: Setting = { narrowing: [], offered: [], doubtful: [], home: [] };
  const isVague =
    own.length > 0 && own.every(({ key, isName, isJoining }) => isName || isJoining || ANY_FIELD.has(key));
  for (const [depth, heading] of [...new Set([title ?? [], context?.headings ?? []].flat())].entries()) {
    const { text, periods, prices } = readHeading(heading);
    const mentions = headingMentions(text);
    const isList = /\band\b|&/.test(text);
    const isTitle = depth === 0;
    if (periods.length > 0) setting.period = periods.length === 1 ? periods[0] : undefined;
    setting.prices = prices ?? setting.prices;
    // Under "Farming", "Employment fell" is about farms.
    const isItsSubject =
      isVague &&
      !own.some((mention) => isAmong(mention, isTitle ? mentions.filter(({ isName }) => isName) : setting.home));
    for (const [place, mention] of mentions.entries()) {
      const { key, link, isName } = mention;
      const next = mentions[place + 1];
      // "Youth" in "Youth unemployment" narrows a sentence about unemployment.
      const isModifier =
        next &&
        next.link === link &&
        isAmong(next, own) &&
        !TOPICS.has(key) &&
        !FIELD_NAME.test(`${mention.word} ${next.word}`);
      const narrows = NOT_A_FINDING.has(key) || NARROWING.has(key) || (isItsSubject && !SIGNPOSTS.has(key));
      if (isName) (isTitle || isAmong(mention, setting.home) ? setting.home : setting.narrowing).push(mention);
      else if (isList)
        setting.doubtful.push(...(narrows && !mentions.some((each) => isAmong(each, own)) ? [mention] : []));
      else (narrows || isModifier ? setting.narrowing : setting.offered).push(mention);
    }
  }
  return setting;
}
