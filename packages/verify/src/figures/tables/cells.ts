import { findPeriods, type Period } from "../period.ts";

/** What the numbers of a table, a row or a column count in. */
export interface Unit {
  /** "%" or a currency's sign. */
  sign?: string;
  scale?: number;
}

export interface CellValue {
  value: number;
  step: number;
  sign?: string;
  /** Its footnote marks. */
  marks: string;
}

const MARK = String.raw`\[\w{1,4}\]|\(\p{L}{1,2}\)|[*†‡]+|[¹²³⁴⁵⁶⁷⁸⁹]+`;
const MARKS = new RegExp(String.raw`\s*(?:${MARK}|\[note \d+\])`, "giu");
const CELL = new RegExp(
  String.raw`^(?<minus>[-−–]|\+)?(?<currency>\p{Sc})? ?(?<digits>\d(?:[\d,.]|[ \u00a0\u202f](?=\d{3}))*) ?(?<percent>%)?(?<short>(?<=\p{Sc}.*)(?:m|bn|k)| ?[mb]illion)?(?<marks>(?: ?(?:${MARK}|[perfb]\b))*)$`,
  "iu",
);
const SCALES: [RegExp, number][] = [
  [/\btrillions?\b|(?<=\p{Sc} ?)tn\b/iu, 1e12],
  [/\bbillions?\b|\bbn\b|(?<=\p{Sc} ?)b\b/iu, 1e9],
  [/(?<!per (?:\d+ )?)\bmillions?\b|\bmn\b|(?<=\p{Sc} ?|(?:USD|GBP|EUR) )m\b|(?<=\()m(?=\))/iu, 1e6],
  [/(?<!per (?:\w+ )?)\bthousands?\b|(?<![\d,])['’]?000['’]?s?\b|(?<=\p{Sc} ?)k\b|(?<=^|\(|in )1[, ]?000s?\b/iu, 1e3],
];
const SIGNS: [RegExp, string][] = [
  [/%|\bper ?cent\b|\bpct\b|(?<=^|\()percentage(?=$|\))/i, "%"],
  [/(?:US)?\$|\bUSD\b|\b(?:US )?dollars\b/i, "$"],
  [/£|\bGBP\b|\bpounds sterling\b/i, "£"],
  [/€|\bEUR\b|\beuros?\b/i, "€"],
  [/¥/, "¥"],
  [/₹/, "₹"],
];

export const marksIn = (text: string): string[] => text.match(MARKS)?.map((mark) => mark.trim()) ?? [];
export const withoutMarks = (text: string): string =>
  text.replace(MARKS, (mark) => (mark.trim() === "(m)" ? mark : ""));

/** Whether a number can only be read with a comma for its decimal point. */
export const showsDecimalComma = (text: string): boolean => /^[-−]?[\d. ]+,(?:\d{1,2}|\d{4,}) ?%?$/.test(text);

export function cellValue(text: string, hasDecimalComma: boolean): CellValue | undefined {
  const { minus, currency, digits = "", percent, short, marks = "" } = CELL.exec(text)?.groups ?? {};
  const plain = hasDecimalComma
    ? digits.replace(/[.\s]/g, "").replace(",", ".")
    : digits.replace(/,(?=\d{3}|\d\d,)|\s/g, "");
  if (!plain || !Number.isFinite(Number(plain))) return undefined;
  const scale = short ? (unitIn(`$${short.trim().replace(/^(?=.illion)/, " ")}`).unit.scale ?? 1) : 1;
  const step = scale / 10 ** (plain.split(".")[1]?.length ?? 0);
  return { value: (minus && minus !== "+" ? -scale : scale) * Number(plain), step, sign: percent ?? currency, marks };
}

/** The unit that a caption or a head states, and its other words. */
export function unitIn(text: string): { unit: Unit; text: string } {
  const scale = SCALES.find(([pattern]) => pattern.test(text));
  const sign = SIGNS.find(([pattern]) => pattern.test(text));
  const rest = [scale, sign].reduce(
    (left, found) => (found ? left.replace(new RegExp(found[0], `${found[0].flags}g`), " ") : left),
    text,
  );
  return { unit: { ...(scale && { scale: scale[1] }), ...(sign && { sign: sign[1] }) }, text: rest };
}

/** The period that a cell or a head names, if it names one, and its other words. */
export function periodIn(cell: string): { period?: Period; text: string } {
  const text = withoutMarks(cell)
    .replace(/(?<=\d{4})[perf]$/i, "")
    .trim();
  const [found, ...others] = findPeriods(text);
  if (!found || others.length > 0) return { text };
  return { period: found.period, text: `${text.slice(0, found.start)} ${text.slice(found.end)}`.trim() };
}
