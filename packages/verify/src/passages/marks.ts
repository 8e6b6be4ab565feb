import { anyOf } from "../parse/any-of.ts";
import { matchesOf } from "./matches-of.ts";

/** Words that make another claim when they change. Those on one line mean the same, so a paraphrase may swap them. */
const KINDS: Record<string, Record<string, string>> = {
  direction: {
    up: "rose rise[sn]? rising increas\\w+ grew grow[sn]? growing growth climb\\w* jump\\w* soar\\w* surg(?:e[sd]?|ing) rais(?:e[sd]?|ing) hike[sd]? boost\\w* gain\\w* expand\\w* up(?!_to)",
    down: "fell fall(?:s|en|ing)? decreas\\w+ declin\\w+ drop\\w* shr[aiu]nk\\w* plung\\w+ plummet\\w* cut(?:s|ting)? reduc\\w+ slash\\w* lower(?:s|ed|ing) down",
    most: "highest largest biggest greatest",
    least: "lowest smallest fewest",
    best: "best",
    worst: "worst",
    more: "more(?!_than_[\\d$]) higher larger bigger greater",
    less: "less(?!_than_[\\d$]) fewer(?!_than_[\\d$]) lower smaller",
    for: "support\\w* voted_for votes_for favou?r\\w* backed",
    against: "oppos(?:e[sd]?|ing) against",
    before: "before prior_to until",
    after: "after since",
    won: "won wins?",
    lost: "lost los(?:es?|ing)",
    imports: "import(?:s|ed)?",
    exports: "export(?:s|ed)?",
  },
  period: {
    ...Object.fromEntries(
      ["hour", "week", "month"].map((span) => [`each ${span}`, `(?:a|an|per|every|each)_${span}(?!_ago) ${span}ly`]),
    ),
    "each day": "(?:a|per|every|each)_(?:single_)?day(?!_ago) daily",
    "each year": "(?:a|per|every|each)_year(?!_ago) yearly annual(?:ly)?",
    ...Object.fromEntries(
      ["last", "this", "next"].flatMap((when) =>
        ["week", "month", "year", "quarter", "spring", "summer", "winter", "night"].map((span) => [
          `${when} ${span}`,
          `${when}_${span}`,
        ]),
      ),
    ),
    yesterday: "yesterday",
    tomorrow: "tomorrow",
    future: "will won't going_to",
  },
  scope: {
    all: "all every(?!_(?:single_)?(?:hour|day|week|month|year)) everyone everybody always",
    only: "only",
    most: "(?<!the_)most majority",
    possibly: "might could may(?!_\\d) possibly perhaps",
    supposed: "if unless",
    ought: "should ought",
    doubted: "false(?:ly)? myth untrue lie[sd]? hoax rumou?rs? den(?:y|ies|ied) doubts? alleged(?:ly)? claim(?:s|ed)",
    "per person": "per_capita per_person per_head",
  },
};

const PATTERNS = Object.entries(KINDS).flatMap(([kind, marks]) =>
  Object.entries(marks).map(([mark, list]) => ({ kind, mark, pattern: new RegExp(anyOf(list), "gi") })),
);
const NEGATION = new RegExp(
  `${anyOf("not(?!_only) no(?!_(?:less|fewer)_than|\\._?\\d) never none nobody nothing neither cannot without")}|n't\\b`,
  "gi",
);

/** The marks in a text, in order, each as "kind:mark". */
export function marks(text: string): string[] {
  return PATTERNS.flatMap(({ kind, mark, pattern }) =>
    matchesOf(text, pattern).map(({ index }) => ({ index, name: `${kind}:${mark}` })),
  )
    .sort((a, b) => a.index - b.index)
    .map(({ name }) => name);
}

export function negations(text: string): number {
  return text.match(NEGATION)?.length ?? 0;
}

/** "didn't" becomes "did", and "not" goes. */
export function withoutNegation(text: string): string {
  return text
    .replace(/\bcan(?:no|')t\b/gi, "can")
    .replace(/\bwon't\b/gi, "will")
    .replace(NEGATION, "");
}
