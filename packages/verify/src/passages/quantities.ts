import { anyOf } from "../parse/any-of.ts";
import { matchesOf } from "./matches-of.ts";

export interface Quantity {
  value: number;
  /** "%", "points", a currency sign, a unit of measure, or "" for a plain count. */
  unit: string;
  /** Whether the true value is said to be above this one, below it, or about it. */
  bound: "exactly" | "above" | "below" | "about";
}

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const SCALES: Record<string, number> = {
  dozen: 12,
  hundred: 100,
  thousand: 1e3,
  k: 1e3,
  million: 1e6,
  m: 1e6,
  mn: 1e6,
  billion: 1e9,
  b: 1e9,
  bn: 1e9,
  trillion: 1e12,
  tn: 1e12,
};
const DIVISORS: Record<string, number> = { half: 2, third: 3, quarter: 4, fourth: 4, fifth: 5, tenth: 10 };
const ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth".split(" ");
const MULTIPLES: [RegExp, number][] = [
  [/^(?:doubl|twice)/, 2],
  [/^tripl/, 3],
  [/^quadrupl/, 4],
  [/^halv/, 0.5],
];

const BOUNDS: [Quantity["bound"], RegExp][] = [
  [
    "above",
    /\b(?:more than|over|at least|above|upwards of|in excess of|exceed\w*|greater than|no (?:less|fewer) than) $/,
  ],
  ["below", /\b(?:less than|fewer than|under|at most|below|up to|as (?:many|much) as) $/],
  ["about", /\b(?:about|around|roughly|approximately|nearly|almost|some|close to|an estimated) $/],
];
const UNITS: [string, RegExp][] = [
  ["points", /^(?:percentage )?points?\b/],
  ["%", /^(?:%|per ?cent\b)/],
  ["$", /^(?:dollars?|bucks)\b/],
  ["€", /^euros?\b/],
  ["times", /^(?:times|fold)\b/],
];
const MEASURE = new RegExp(
  `^(?:(?:square|straight|consecutive|more) )?(${anyOf("seconds? minutes? hours? days? weeks? months? years? decades? century centuries cents? miles? kilomet\\w+ met(?:er|re)s? feet foot inch(?:es)? gallons? lit(?:er|re)s? tons? tonnes? pounds? kilos? acres? hectares?")})`,
);

const NUMBER_WORD = anyOf([...SMALL, ...TENS].join(" "));
const SCALE_WORD = anyOf("dozen hundred thousand million billion trillion");
const DIGITS = String.raw`(?:(?<![\w)])[-−])?(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+|(?=\.\d))(?:\.\d+)?`;
const QUANTITY = new RegExp(
  [
    String.raw`(?<currency>[$€£] ?)?(?<number>(?:${DIGITS}|${NUMBER_WORD}|\bhalf an?(?= ${SCALE_WORD})|\ban?(?= ${SCALE_WORD}))(?:[ -](?:(?<=hundred )and )?(?:${NUMBER_WORD}|${SCALE_WORD}|and a half))*(?:(?<=\d)(?:k|mn?|bn?|tn)\b)?)(?:[ -](?<divisor>thirds?|quarters?|fourths?|fifths?|tenths?|half)\b)?`,
    String.raw`(?<share>\ba (?:third|quarter|fifth|tenth)\b(?! (?:time|term|party))|\bhalf\b)`,
    `(?<vague>${anyOf("dozens hundreds thousands millions billions trillions")})`,
    `(?<multiple>${anyOf("doubl\\w+ twice tripl\\w+ quadrupl\\w+ halve[ds]?")})`,
    `(?<ordinal>${anyOf(ORDINALS.join(" "))})`,
  ].join("|"),
  "g",
);

function numberValue(text: string): number {
  let [total, group] = [0, 0];
  for (const token of text.replace(/(?:and a )?half(?: an?)?/, "0.5").match(/(?<![a-z])[-−]?[\d,.]+|[a-z]+/g) ?? []) {
    const scale = SCALES[token];
    if (scale && scale < 1000) group = (group || 1) * scale;
    else if (scale) [total, group] = [total + (group || 1) * scale, 0];
    else if (/\d/.test(token)) group += Number(token.replaceAll(",", "").replace("−", "-"));
    else group += Math.max(SMALL.indexOf(token), 0) + (TENS.includes(token) ? 10 * (TENS.indexOf(token) + 2) : 0);
  }
  return total + group;
}

function measured(
  { currency, number, divisor, share, vague, multiple, ordinal }: Record<string, string | undefined>,
  after: string,
): Omit<Quantity, "bound"> {
  const divisorOf = (text: string): number => DIVISORS[text.replace(/^a |s$/g, "")] ?? 1;
  if (share || divisor)
    return { value: (100 * numberValue(number ?? "1")) / divisorOf(share ?? divisor ?? ""), unit: "%" };
  if (vague) return { value: SCALES[vague.slice(0, -1)] ?? 0, unit: "some" };
  if (multiple) return { value: MULTIPLES.find(([pattern]) => pattern.test(multiple))?.[1] ?? 0, unit: "times" };
  if (ordinal) return { value: ORDINALS.indexOf(ordinal) + 1, unit: "th" };
  const value = numberValue(number ?? "");
  if (/^(?:st|nd|rd|th)\b/.test(after)) return { value, unit: "th" };
  const measure = MEASURE.exec(after)?.[1]?.replace(/s$/, "").replace(/re$/, "er");
  const unit = currency?.trim() ?? UNITS.find(([, pattern]) => pattern.test(after))?.[0] ?? measure ?? "";
  return unit === "decade" ? { value: 10 * value, unit: "year" } : { value, unit };
}

/** Every amount in a text, in order, however it is spelled: "1.2 million" and "1,200,000" are alike. Years count too. */
export function quantities(text: string): Quantity[] {
  // "No one" and "one of the" count nothing.
  const lower = text
    .toLowerCase()
    .replace(/\bno one\b|\bone of (?=the|our|those|these|my|his|her|its|their)/g, " ")
    .replace(/\ba decade\b/g, "10 years");
  return matchesOf(lower, QUANTITY).flatMap((match): Quantity[] => {
    const before = lower.slice(Math.max(0, match.index - 20), match.index);
    const end = match.index + match[0].length;
    const { value, unit } = measured(match.groups ?? {}, lower.slice(end, end + 30).replace(/^[ -]/, ""));
    const bound = BOUNDS.find(([, pattern]) => pattern.test(before))?.[0] ?? "exactly";
    // "Over five years" is a span, not a bound.
    const isSpan = /\bover $/.test(before) && /^(?:day|week|month|year)$/.test(unit);
    return match[0] && Number.isFinite(value)
      ? [{ value: Number(value.toPrecision(12)), unit, bound: isSpan ? "exactly" : bound }]
      : [];
  });
}

export function isYear({ value, unit }: Quantity): boolean {
  return unit === "" && Number.isInteger(value) && value >= 1500 && value <= 2100;
}

export function quantityKey({ value, unit, bound }: Quantity): string {
  return `${bound} ${value}${unit}`;
}

/** Spells large amounts in one way, since the entailment model takes "1,200,000" to contradict "1.2 million". */
export function withPlainAmounts(text: string): string {
  return text
    .replace(/\b\d{1,3}(?:,\d{3}){2,4}\b(?![.,]\d)/g, (digits) => {
      const groups = digits.split(",").length - 1;
      return `${Number(digits.replaceAll(",", "")) / 1000 ** groups} ${["million", "billion", "trillion"][groups - 2]}`;
    })
    .replace(/(?<![$\d.,])(\d[\d,.]*(?: [mb]illion| trillion)?) dollars\b/g, "$$$1");
}
