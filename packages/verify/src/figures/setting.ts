import type { LibraryEntry } from "@claims/core";
import { isAmong } from "./match-subject.ts";
import { findPeriods, type Period } from "./period.ts";
import { headingMentions, type Mention, type Prices, withoutPrices } from "./subject.ts";
import { NARROWING, NOT_A_FINDING, TOPICS } from "./vocabulary.ts";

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

/** A heading without its periods, its numbering and its kind of prices. */
export function readHeading(heading: string): { text: string; periods: Period[]; prices?: Prices } {
  const { text, prices } = withoutPrices(
    heading.replace(/^(?:(?:table|figure|chart|section) +[A-Z]?\d[\w.]*|\d{1,2}(?:\.\d+)*[.)](?= ))[\s.:–—-]*/i, ""),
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
  for (const [depth, heading] of [...new Set([title ?? [], context?.headings ?? []].flat())].entries()) {
    const { text, periods, prices } = readHeading(heading);
    const mentions = headingMentions(text);
    const isList = /\band\b|&/.test(text);
    const isTitle = depth === 0;
    if (periods.length > 0) setting.period = periods.length === 1 ? periods[0] : undefined;
    setting.prices = prices ?? setting.prices;
    for (const [place, mention] of mentions.entries()) {
      const next = mentions[place + 1];
      // "Youth" in "Youth unemployment" narrows a sentence about unemployment.
      const isModifier =
        next && next.link === mention.link && isAmong(next, own) && !isList && !TOPICS.has(mention.key);
      if (NOT_A_FINDING.has(mention.key) && !isList) setting.narrowing.push(mention);
      else if (mention.isName)
        (isTitle || isAmong(mention, setting.home) ? setting.home : setting.narrowing).push(mention);
      else if (isList)
        setting.doubtful.push(...(NARROWING.has(mention.key) || NOT_A_FINDING.has(mention.key) ? [mention] : []));
      else if (isModifier || (NARROWING.has(mention.key) && !TOPICS.has(mention.key))) setting.narrowing.push(mention);
      else (isTitle || TOPICS.has(mention.key) ? setting.offered : setting.doubtful).push(mention);
    }
  }
  return setting;
}
