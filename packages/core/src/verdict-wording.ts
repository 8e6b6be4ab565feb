import type { Difference, Evidence, Verdict } from "./verifier.ts";

// How every output words a verdict, so that the terminal, a spreadsheet and the page cannot say different things.

const LABEL_NAMES: Record<Verdict["label"], string> = {
  true: "True",
  "half-true": "Half true",
  false: "False",
  unverified: "Unverified",
};

const RELATION_NAMES: Record<Evidence["relation"], string> = {
  same: "Same claim",
  "checked-before": "Checked before",
  opposite: "The opposite was checked before",
  supports: "Supported by",
  refutes: "Refuted by",
  related: "Related",
};

/** Whether this is a check of something close to the claim, whose rating is not the claim's own. */
export function isEarlierCheck({ relation }: Evidence): boolean {
  return relation === "checked-before" || relation === "opposite";
}

function ratingsOf({ evidence }: Verdict): Evidence[] {
  return evidence.filter(({ relation, rating }) => relation === "same" && rating);
}

function eachOnce(names: (string | null)[]): string {
  return [...new Set(names)].filter(Boolean).join(" and ");
}

/** A relayed rating keeps its publisher's words: "Mostly True" is not "True". */
export function verdictName(verdict: Verdict): string {
  const ratings = verdict.basis === "fact-check" && eachOnce(ratingsOf(verdict).map(({ rating }) => `“${rating}”`));
  return ratings ? `Rated ${ratings}` : LABEL_NAMES[verdict.label];
}

/** What follows `verdictName`: what the verdict rests on, or why its evidence gave none. It may be empty. */
export function verdictGrounds(verdict: Verdict): string {
  const { basis, evidence } = verdict;
  if (basis === "fact-check")
    return `by ${eachOnce(ratingsOf(verdict).map(({ publisher }) => publisher)) || "a fact-check"}${verdict.part ? `, for the part “${verdict.part}” only` : ""}`;
  if (basis === "evidence") return "by your reference documents";
  if (basis === "sentiment") return "by sentiment: a guess from tone, not a fact-check";
  const bearing = evidence.filter((each) => each.relation !== "related" && !isEarlierCheck(each)).length;
  const isPartial = bearing > 0 && evidence.every(({ relation }) => relation !== "same" && relation !== "refutes");
  if (isPartial) return "as your reference documents bear out only part of it";
  if (bearing > 1) return "as the sources give no one answer";
  if (bearing === 1) return "as its rating is not plainly true or false";
  return evidence.some(isEarlierCheck) ? "but see what was checked before" : "";
}

/** The words that go before a person and before a date, each with the space that leads it. */
export function occasionWords(who?: string | null, date?: string | null): [by: string, on: string] {
  const isDay = /^\d{4}-\d\d-\d\d/.test(date ?? "");
  return [who ? " by " : "", date ? (isDay ? " on " : " in ") : ""];
}

function byAndOn(who?: string | null, date?: string | null): string {
  const [by, on] = occasionWords(who, date);
  return `${by}${who ?? ""}${on}${date ?? ""}`;
}

/** What goes before a quote, such as "Same claim, said by Tom Whitlock on 2026-09-08". An earlier check has `comparedClaims`. */
export function quoteHeading(evidence: Evidence): string {
  const { relation, claimant, claimDate } = evidence;
  const occasion = isEarlierCheck(evidence) ? "" : byAndOn(claimant, claimDate);
  return RELATION_NAMES[relation] + (occasion && `, said${occasion}`);
}

/** Shown bare, the rating of another claim would be read as this one's. */
export function earlierCheckRating({ rating }: Evidence): string | null {
  return rating && `That claim, not this one, was rated “${rating}”`;
}

/** Who published a piece of evidence and when, after its rating if it has one. It may be empty. */
export function creditLine(evidence: Evidence): string {
  const { relation, rating, publisher, date, page } = evidence;
  if (!rating) return [publisher, date, page && `page ${page}`].filter(Boolean).join(", ");
  return (relation === "same" ? `Rated “${rating}”` : earlierCheckRating(evidence)) + byAndOn(publisher, date);
}

/** Such as `number: “60,000” here, “50,000” there`. */
export function differenceLine({ kind, ours, theirs }: Difference): string {
  const missing = kind === "speaker" || kind === "date" ? "unknown" : "nothing";
  const quoted = (text: string): string => (text ? `“${text}”` : missing);
  return `${kind}: ${quoted(ours)} here, ${quoted(theirs)} there`;
}
