import type { Span } from "@claims/core";
import { ADVERSE_RATING, ANY_RATING, isAdverseRating } from "./rating-words.ts";

/** A place where a text checks a claim. Its span holds the claim and the ruling. */
export interface Check extends Span {
  /** The checked words, or the likeliest ones. */
  claim: string;
  /** Set only where the layout leaves no doubt of the claim or of its rating. */
  rating?: string;
  claimant?: string;
  /** A `rating` stands under a label such as "Verdict". A `denial` is any other answer, and a `mention` has none. */
  form: "rating" | "denial" | "mention";
}

interface Label extends Span {
  role: keyof typeof LABELS;
  name: string;
  /** What follows it, to the end of its paragraph or the next label. */
  value: string;
  valueEnd: number;
}

const LABELS = {
  claim:
    "(?:viral |false )?claim(?: reviewed| checked)?|what(?: was| is|['’]s) (?:claimed|said)|what they said|statement|assertion|allegation|myth|fiction|rumou?r|misconception",
  ruling:
    "fact[ -]?check|facts?|truth|reality|verdict|rating|ruling|conclusion|assessment|finding|status|result|label|answer|true or false",
  claimant: "claimant|claimed by|speaker|said by|who said it",
};
const MARKUP = "[ *_]{0,4}";
const LABEL = new RegExp(
  String.raw`(?<![\p{L}\p{N}])(?:(?:the|our) )?(?:${Object.entries(LABELS)
    .map(([role, names]) => `(?<${role}>${names})`)
    .join("|")})(?: ?#?\d{1,3})?${MARKUP}(?:(?<colon>:)|[|\t–—?]|- |\.?\r?$)`,
  "gimu",
);
const OPENS_LINE = /(?:^|[\n\t|])[^\p{L}\n]{0,12}$/u;
/** A blank line, a line that ends a sentence, a cell's edge, or a line that opens with another label. */
const VALUE_END = /\n\s*\n|(?<=[.!?]["”’]?)[ \r]*\n|[\t|]|\n(?=\p{Lu}[\p{L} ]{1,20}:)/u;
const LABELLED_LINE = /^\p{Lu}[\p{L} ]{1,20}:.*/gmu;
const THIS_IS = "(?:(?:this|that|it|the claim|th(?:is|at) (?:claim|statement))(?: is| was|['’]s) (?:simply |an? )?)";
const OPENING_RATING = new RegExp(
  String.raw`^[^\p{L}\p{N}]{0,6}${THIS_IS}?(${ANY_RATING})[*_]{0,2}(?:$|\s*(?:[.!:–—\n]|- )(?!\s*(?:but|however|only|if)\b))`,
  "iu",
);
/** A ruling with no label: "False." or "This is a myth" as a sentence, "FAKE:" before words, "– false" after them. */
const BARE_RULING = new RegExp(
  String.raw`(?<=^[^\p{L}\n]{0,6}|[.!?]["”’]? {1,2}|[\t|(\[:–—,;] ?| - )(?:but )?${THIS_IS}?(?:${ADVERSE_RATING})${MARKUP}(?:[.!:)\]|\t–—]|- |\r?$)`,
  "gimu",
);
/** A rating in a sentence, the heading above one, or a name that only fact-checkers' scales have. */
const SPOKEN_RATING = new RegExp(
  [
    String.raw`\b(?:we (?:\w+ )?(?:rate|rule)|(?:claim|statement|post|story) (?:\w+ )?rate[sd]|(?:our|a) (?:rating|ruling|verdict)|we find (?=.{0,60}\b(?:claim|statement))|fact.?checkers? (?:rated?|found))\b[^.\n]{0,120}\b(?:${ADVERSE_RATING}|true)\b`,
    String.raw`^our (?:ruling|verdict|rating):? ?\r?$`,
    String.raw`\b(?:(?:one|two|three|four) pinocchios?|pants on fire|(?:half|barely|mostly)[ -](?:true|false)(?=[.!]))`,
  ].join("|"),
  "gim",
);
/** These labels are a ruling in themselves. */
const DISBELIEVING = /^(?:myth|fiction|misconception|false claim)$/i;
/** These head other things too, so they count only where a ruling follows. */
const NEUTRAL = /^(?:statement|assertion|what .* said)$/i;
const LONGEST_PLAIN_CLAIM = 500;
const LONGEST_PARAGRAPH = 2000;

function labelsIn(text: string): Label[] {
  const found = [...text.matchAll(LABEL)].filter(
    ({ 0: whole, index, groups }) =>
      OPENS_LINE.test(text.slice(Math.max(0, index - 14), index)) || (groups?.colon && /^\p{Lu}/u.test(whole)),
  );
  return found.map(({ 0: whole, index: start, groups = {} }, place) => {
    const role = groups.claim ? "claim" : groups.ruling ? "ruling" : "claimant";
    const end = start + whole.length;
    const rest = text.slice(end, Math.min(found[place + 1]?.index ?? text.length, end + LONGEST_PARAGRAPH));
    const opened = rest.replace(/^[\s*_|]+/, "");
    const value = opened.split(VALUE_END, 1)[0] ?? "";
    const valueEnd = end + rest.length - opened.length + value.length;
    return { role, name: groups[role] ?? "", start, end, value: value.replace(/[\s*_]+$/, ""), valueEnd };
  });
}

function ratingOf({ role, value }: Label): string | undefined {
  return role === "ruling" ? OPENING_RATING.exec(value)?.[1] : undefined;
}

/** A ruling whose claim has no label. The claim is likely to be in its own paragraph, or in the one before. */
function around(text: string, { start, end }: Span, form: Check["form"]): Check {
  const before = text.slice(Math.max(0, start - LONGEST_PLAIN_CLAIM), start).trimEnd();
  const claim = before.slice(before.lastIndexOf("\n\n") + 1);
  const after = text.slice(end, end + LONGEST_PLAIN_CLAIM).split("\n\n", 1)[0] ?? "";
  const from = Math.max(0, start - LONGEST_PLAIN_CLAIM) + before.length - claim.length;
  return { start: from, end: end + after.length, claim: claim.trim() || after, form };
}

/** Whether only labelled lines stand between a claim and its rating. */
function isUnbroken(text: string, claim: Label, below: Label[]): boolean {
  const chain = [claim, ...below.slice(0, below.findIndex(ratingOf) + 1)];
  return chain.slice(1).every(({ start }, index) => {
    const between = text.slice(chain[index]?.valueEnd, start);
    return !/\p{L}/u.test(between.replace(LABELLED_LINE, ""));
  });
}

/** `others` are the labels between this claim and the next. */
function labelledCheck(text: string, claim: Label, others: Label[], isRatingItsOwn: boolean): Check[] {
  const rulings = others.filter(({ role }) => role === "ruling");
  const stated = rulings.flatMap((ruling) => ratingOf(ruling) ?? []);
  const [answer] = rulings;
  if (NEUTRAL.test(claim.name) && stated.length === 0) return [];
  const isAnswered = answer !== undefined && !/\p{L}/u.test(text.slice(claim.valueEnd, answer.start));
  const isAgreed = new Set(stated.map((rating) => rating.toLowerCase())).size <= 1;
  const isPlain =
    isRatingItsOwn && isAgreed && /\S\s+\S/.test(claim.value) && claim.value.length <= LONGEST_PLAIN_CLAIM;
  const rating = stated[0] ?? (isAnswered && DISBELIEVING.test(claim.name) ? claim.name : undefined);
  // "Claim" and "Verdict" side by side head a table, which may run to the end.
  const end = isAnswered && !claim.value ? text.length : Math.max(claim.valueEnd, answer?.valueEnd ?? 0);
  const check: Check = {
    start: claim.start,
    end,
    claim: claim.value,
    rating: isPlain ? rating : undefined,
    claimant: others.find(({ role }) => role === "claimant")?.value,
    form: stated.length > 0 ? "rating" : answer ? "denial" : "mention",
  };
  return [check];
}

/** Where a text checks claims: under labels such as "Claim" and "Verdict" or "Myth" and "Fact", or by a ruling alone. */
export function checksInText(text: string): Check[] {
  const labels = labelsIn(text);
  const sections: [Label, ...Label[]][] = [];
  const leading: Label[] = [];
  for (const label of labels) {
    if (label.role === "claim") sections.push([label]);
    else (sections.at(-1) ?? leading).push(label);
  }
  const above = leading.filter((label) => label.role === "claimant" || ratingOf(label));
  const isRatingAbove = above.some(({ role }) => role === "ruling");
  const isClaimantAbove = above.some(({ role }) => role === "claimant");
  const isEachRated = sections.every((section) => section.some(ratingOf));
  // Where ratings or names stand above their claims, the one below a claim belongs to the next.
  const labelled = sections.flatMap(([claim, ...below]) => {
    const rating = below.map(ratingOf).find(Boolean);
    // After prose, a rating may be of some other claim that has no label. It counts as the end of a regular layout.
    const isOwn =
      !rating || isUnbroken(text, claim, below) || (sections.length > 1 ? isEachRated : isAdverseRating(rating));
    if (sections.length === 1) return labelledCheck(text, claim, [...below, ...above], isOwn);
    const own = below.filter(({ role }) => !isClaimantAbove || role !== "claimant");
    return labelledCheck(text, claim, own, isOwn && !isRatingAbove);
  });
  const isLabelled = new Uint8Array(text.length);
  let marked = 0;
  for (const { start, end, rating } of labelled) {
    if (rating) isLabelled.fill(1, Math.max(start, marked), end);
    if (rating) marked = Math.max(marked, end);
  }
  const spans = (pattern: RegExp): Span[] =>
    [...text.matchAll(pattern)].map(({ 0: whole, index }) => ({ start: index, end: index + whole.length }));
  const unlabelled = (some: Span[], form: Check["form"]): Check[] =>
    some.filter(({ start }) => !isLabelled[start]).map((span) => around(text, span, form));
  return [
    ...labelled,
    ...unlabelled(
      labels.filter((label) => /verdict|rating|ruling|fact/i.test(label.name) && ratingOf(label)),
      "rating",
    ),
    ...unlabelled(spans(SPOKEN_RATING), "rating"),
    ...unlabelled(spans(BARE_RULING), "denial"),
  ];
}
