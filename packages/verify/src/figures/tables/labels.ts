import type { Period } from "../period.ts";
import { readHeading } from "../setting.ts";
import { headingMentions, type Mention, type Prices } from "../subject.ts";
import { type Unit, unitIn, withoutMarks } from "./cells.ts";

/** A caption, or the head of a row or a column, taken apart. */
export interface Label {
  mentions: Mention[];
  /** Words that a claim may use and need not. */
  offered: Mention[];
  unit: Unit;
  prices?: Prices;
  periods: Period[];
  /** Set for "Total", "All ages" and the like. */
  isTotal: boolean;
  /** Set where its figures are changes since the period before. */
  isChange: boolean;
}

const TOTAL =
  /^(?:(?:grand )?total|all\b|both sexes|overall|whole\b|national|nationwide)|\(?total\)?$|^(?:persons|people|average)$/i;
/** Remarks on method, which do not change what is counted. */
const REMARK =
  /\b(?:not )?seasonally adjusted\b|\bselected \w+|\baged? 1[56](?: and over|\+| years and over| to [67]4)|\bnumber of\b|\bunits?:|\b(?:obs )?value\b|\bsource:.*|\bmodell?ed \w+ estimate\b/gi;
const BREAKDOWN = /(?:,|\b(?:broken down|split))? by (?!\p{Lu}\p{Ll}+ \p{Ll})([^(,:;]*(?:, [^(,:;]* and [^(,:;]*)?)/u;
const CHANGE =
  /\b(?:(?:annual|yearly|year[ -]on[ -]year) )?(?:percentage )?(?:change|growth)(?: rate)?(?: (?:on|from|over) (?:the )?(?:previous year|year (?:before|earlier)))?/i;

export function readLabel(label: string, isCaption = false): Label {
  const { unit, text: bare } = unitIn(withoutMarks(label));
  const { text, periods, prices } = readHeading(bare.replace(REMARK, " "));
  const breakdown = isCaption ? BREAKDOWN.exec(text) : null;
  const rest = breakdown ? text.replace(breakdown[0], " ,") : text;
  const isTotal = !isCaption && TOTAL.test(rest.trim());
  const mentions = headingMentions(rest);
  // "All offences" offers its noun, and "Total spending" beside "Total income" needs it.
  const isNeeded = ({ key }: Mention): boolean =>
    !isTotal || (!/^(?:all|both)\b/i.test(rest) && !/^(?:people|average|national)$/.test(key));
  return {
    mentions: mentions.filter(isNeeded),
    offered: [...mentions.filter((mention) => !isNeeded(mention)), ...headingMentions(breakdown?.[1] ?? "")],
    ...{ unit, prices, periods, isTotal },
    isChange: CHANGE.test(rest) && !/\bclimate change/i.test(rest),
  };
}
