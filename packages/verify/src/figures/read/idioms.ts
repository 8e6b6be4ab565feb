import { anyOf } from "../../parse/any-of.ts";
import { findFigures } from "../../parse/figures.ts";
import type { Amount } from "../amount.ts";
import type { Assertion, Direction } from "../assertion.ts";
import type { Period } from "../period.ts";

export type Draft = Omit<Assertion, "subject">;
type Parts = Record<string, string | undefined>;

/** Each period of a sentence is replaced by one private-use character, so that it is one word. */
export const FIRST_PERIOD_MARK = 0xe000;
const PERIOD = "[\\ue000-\\ue0ff]";

const NUMBER = `(?:\\d+(?:\\.\\d+)?|${anyOf("two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty")})`;
const NTH = `(?:\\d+(?:st|nd|rd|th)|${anyOf("second third fourth fifth sixth seventh eighth ninth tenth")})`;
const SPAN = "(?<span>year|quarter|month)";
const SUCCESSIVE = "(?:consecutive|successive|straight)";
const IN_A_ROW = "(?:running|in a row|in succession)";
const BOUND = "(?:(?<bound>more than|over|nearly|almost|roughly|about|at least) )?";
const HIGH = "highest|most|largest|biggest|greatest|longest";
const LOW = "lowest|fewest|least|smallest|shortest";
const SUPERLATIVE = `(?:(?:the|its|their) )?(?<!at )(?<way>${HIGH}|${LOW})`;
const MONTHS_IN: Record<string, number> = { decade: 120, year: 12, quarter: 3, month: 1 };
const FACTORS: Record<string, number> = { twice: 2, doubl: 2, tripl: 3, trebl: 3, quadrupl: 4, half: 0.5 };

const numberOf = (text = "1"): number => findFigures(text)[0]?.figure.value ?? 1;
const monthsOf = ({ span = "year" }: Parts): number => MONTHS_IN[span.toLowerCase()] ?? 12;
const wayOf = ({ way = "" }: Parts): Direction => (new RegExp(`^(?:${LOW}|low)$`, "i").test(way) ? -1 : 1);

function factor({ bound = "", times, multiple }: Parts): Draft {
  const value = multiple ? (FACTORS[multiple.toLowerCase()] ?? 1) : numberOf(times);
  const change: Amount = {
    ...{ value, unit: "×", step: 0.1, isFraction: true },
    bound: findFigures(`${bound} 1`)[0]?.figure.bound ?? "exactly",
  };
  return { change, direction: value > 1 ? 1 : -1 };
}

const streak = (parts: Parts, isExact: boolean): Draft => ({
  streak: { count: numberOf(parts.count), months: monthsOf(parts), isExact },
});

/** Turns of phrase, each with what it asserts. `rest` is kept in the sentence. */
const IDIOMS: [string, (parts: Parts, period: Period | undefined) => Draft][] = [
  [`(?:for )?(?:the|a) (?<count>${NTH}) (?:${SUCCESSIVE} ${SPAN}|${SPAN} ${IN_A_ROW})`, (parts) => streak(parts, true)],
  [
    `(?:for |in )?(?<count>${NUMBER}) (?:${SUCCESSIVE} ${SPAN}s|${SPAN}s ${IN_A_ROW})|in each of the (?:last|past) (?<count>${NUMBER}) ${SPAN}s`,
    (parts) => streak(parts, false),
  ],
  [
    `(?:in )?(?:every|each) ${SPAN}(?= (?:since|from|between) ${PERIOD})`,
    (parts) => ({ streak: { count: "throughout", months: monthsOf(parts), isExact: false } }),
  ],
  [
    `(?:an? |its )?(?:new )?(?:record|all-time) (?<way>high|low)s?(?: of)?|${SUPERLATIVE}(?<rest>[^,;]*?) (?:ever(?: recorded)?|on record|since records began)`,
    (parts) => ({ extreme: { direction: wayOf(parts), reach: "ever" } }),
  ],
  [
    `${SUPERLATIVE}(?<rest>[^,;]*?) since (?<period>${PERIOD})`,
    (parts, reach) => ({ extreme: { direction: wayOf(parts), reach } }),
  ],
  [
    `${SUPERLATIVE}(?<rest>[^,;]*?) (?:in|for) (?:(?<count>${NUMBER})|a) (?<span>year|month|decade)s?|an? (?<count>${NUMBER})-${SPAN} (?<way>high|low)(?: of)?`,
    (parts) => ({ extreme: { direction: wayOf(parts), reach: numberOf(parts.count) * monthsOf(parts) } }),
  ],
  [
    `(?<!(?:one of|among|its|their)(?: the)? )(?:the |(?<=(?:was|were|is|are|spent) ))(?<way>${HIGH}|${LOW})`,
    (parts) => ({ extreme: { direction: wayOf(parts) } }),
  ],
  [
    `(?<way>more|less|fewer|higher|lower)(?<rest>[^,;]*?) than (?:in |on )?(?:any|every|all) other`,
    ({ way = "" }) => ({ extreme: { direction: /more|higher/i.test(way) ? 1 : -1 } }),
  ],
  [`${BOUND}(?<multiple>doubl|tripl|trebl|quadrupl)(?:ed|es|e(?= (?:the|what|that)))`, factor],
  [`${BOUND}(?:(?<multiple>twice|half)|(?<times>${NUMBER}) times) as (?:many|much|high|large|big|long)`, factor],
  [
    `(?:(?:than|on|from|over|with|in) )*(?:(?:the (?:previous|preceding|prior) ${SPAN})|(?:the|a|one) ${SPAN} (?:before|earlier|ago)|the same (?:month|quarter|period) (?:a year (?:earlier|ago|before)|(?:of )?the (?:previous year|year before)))|${SPAN}[ -](?:on|over)[ -](?:year|quarter|month)|(?:on|over) the ${SPAN}(?! to)`,
    (parts) => ({ base: monthsOf(parts) }),
  ],
  [
    `(?:in|over) (?:the (?:last|past) )?(?:(?<count>${NUMBER}) ${SPAN}s|(?<=(?:last|past) )(?<span>decade|year)|a (?<span>decade))|(?:than|on|from) (?<count>${NUMBER}) ${SPAN}s (?:ago|earlier)`,
    (parts) => ({ base: numberOf(parts.count) * monthsOf(parts), isOngoing: true }),
  ],
];
const PATTERNS = IDIOMS.map(([form, read]) => ({ pattern: new RegExp(`\\b(?:${form})(?![\\p{L}-])`, "iu"), read }));

/** Takes the set phrases of statistics out of a sentence whose periods are marked. Undefined where two say the same kind of thing. */
export function withoutIdioms(marked: string, periods: readonly Period[]): { text: string; draft: Draft } | undefined {
  let text = marked;
  const draft: Draft = {};
  for (const { pattern, read } of PATTERNS) {
    const match = pattern.exec(text);
    if (!match) continue;
    const parts = match.groups ?? {};
    const found = read(parts, periods[(parts.period?.charCodeAt(0) ?? 0) - FIRST_PERIOD_MARK]);
    if (Object.keys(found).some((name) => name in draft)) return undefined;
    Object.assign(draft, found);
    const after = text.slice(match.index + match[0].length);
    // "Twice as many as" compares as "more than" does, and "more than a year earlier" keeps its "than".
    const rest = found.change ? after.replace(/\bas\b/, "than") : after;
    const than = found.base && /^than/i.test(match[0]) ? "than" : "";
    text = `${text.slice(0, match.index)} ${parts.rest ?? than} ${rest}`.replace(/ +/g, " ");
  }
  return { text, draft };
}
