import { wordSet } from "../parse/any-of.ts";
import type { Parse } from "../parse/parse.ts";
import { isVerb } from "../parse/tag.ts";
import { BE, HAVE, MONTHS } from "../parse/word-classes.ts";

// Two kinds of claim that time cannot change.

/** These reach up to the day of speaking. */
const UP_TO_NOW = wordSet(
  "since ever history still yet latest last past recent recently ago now currently today far remains date",
);
/** Facts of nature need none of these. */
const OF_SOCIETY = wordSet(
  "contaminate contaminated electricity legal illegal lawful ban approve available recommend endangered extinct price tax cheap expensive new newly record",
);

/** With a bare "the", each speaker may mean another. */
const UNSPECIFIED = wordSet(
  "vaccine jab shot virus variant disease drug pill medicine treatment chemical additive product device plant water",
);
/** That there is none may be true only until one is found. */
const REMEDIES = wordSet("cure treat treatment vaccine antidote remedy therapy test detect diagnose cause explanation");

/** The last day of the latest period that it names. */
function endOfPeriod({ terms }: Parse): Temporal.PlainDate | undefined {
  const times = terms.filter(({ time }) => time);
  const years = times.flatMap(({ time }) =>
    /^\d{4}s?$/.test(time?.period ?? "") ? Number(time?.period?.replace(/0s$/, "9")) : [],
  );
  if (years.length === 0 || times.some(({ time, word }) => time?.isRelative && word !== "last year")) return undefined;
  const month =
    years.length === 1 ? MONTHS.indexOf(times.findLast(({ word }) => MONTHS.includes(word))?.word ?? "") + 1 : 0;
  const day = month ? times.findLast(({ word }) => word.startsWith("day "))?.figure?.value : undefined;
  return Temporal.PlainDate.from({ year: Math.max(...years), month: month || 12, day: day || 31 });
}

/** Whether it is about a period or a day that was over when it was checked. */
export function isOfClosedPeriod(parse: Parse, checked: Temporal.PlainDate | undefined): boolean {
  const { words, terms, tenses } = parse;
  const follows = (word: string, before: RegExp): boolean =>
    words.some((each, place) => each.word === word && before.test(words[place - 1]?.word ?? ""));
  const isPerfect = words.some(({ word }) => HAVE.has(word) && word !== "had");
  const isOpen =
    words.some(({ word, lemma }) => UP_TO_NOW.has(word) || word === "will" || lemma === "of_all_time") ||
    follows("record", /^on$/);
  // "Its worst flood was in 2007" holds only until a worse one.
  const isRecord = /\b(?:\w{2,}est|worst|most \w+) .*\b(?:was|came) in \d{4}/.test(parse.text);
  if (isRecord || tenses.includes("present") || isPerfect || isOpen) return false;
  if (follows("born", /^w(?:as|ere)$/) && !terms.some(({ figure, time }) => figure && !time)) return true;
  // "The 2019 law created 500 jobs" and "after 2015" date a beginning only.
  const saysWhen = terms.some(
    (term) =>
      term.time?.period &&
      (term.phrase.terms.at(-1)?.time ||
        (term.start > (words.find(isVerb)?.start ?? 0) && term.phrase.article === "the")) &&
      /^(?:|in|on|during|to|for|of|throughout)$/.test(term.phrase.link),
  );
  const end = saysWhen ? endOfPeriod(parse) : undefined;
  return end !== undefined && Temporal.PlainDate.compare(end, checked ?? Temporal.Now.plainDateISO()) <= 0;
}

/** Whether its grammar lets it be a general fact of nature. Only a model can say that it is one. */
export function mayBeOfNature({ words, terms, tenses }: Parse): boolean {
  const isUnderWay = words.some(
    ({ word }, place) => BE.has(word) && words[place + 1]?.tag === "VERB" && words[place + 1]?.word.endsWith("ing"),
  );
  const isDated = words.some(({ word }) => UP_TO_NOW.has(word) || word === "there") || words[0]?.word === "no";
  const isSocial = terms.some(
    ({ lemma, time, figure }) => OF_SOCIETY.has(lemma) || time || /\p{Sc}/u.test(figure?.unit ?? ""),
  );
  const isPast = tenses.join() === "past" || words.some(({ word }) => /^(?:was|were|did|had)$/.test(word));
  const isUnsolved =
    terms.some(({ word }) => /^(?:incurable|untreatable|unknown|known|undetectable)$/.test(word)) ||
    (terms.some(
      ({ word }, place) =>
        word === "no" ||
        (word === "can" && terms[place + 1]?.word === "not") ||
        (word === "only" && terms[place]?.phrase.article === "the"),
    ) &&
      terms.some(({ lemma }) => REMEDIES.has(lemma)));
  const isUnspecified = words.some(
    ({ word }, place) => UNSPECIFIED.has(word) && words[place - 1]?.word === "the" && !words[place + 1]?.isName,
  );
  return !isPast && !isUnspecified && !isUnsolved && !isUnderWay && !isDated && !isSocial;
}

/** Words that count back from the day of speaking, and for how many days they still mean about the same. */
const MOVING_WINDOWS: [RegExp, number][] = [
  [
    /\b(?:overnight|(?:past|last|next) (?:\S+ )?hours?|(?:past|last) day|(?:days?|weeks?) (?:away|to go|left)|its \S+ (?:day|week)|(?:days|weeks) into)\b/i,
    0,
  ],
  [
    /\b(?:has|have) .*\b(?:for|lasted|gone) \S+ days\b|\b(?:is|are|opens?|begins?|starts?|ends?) in \S+ (?:days|weeks)\b/i,
    0,
  ],
  [/\b(?:has|have) .*\b(?:for|lasted|gone) \S+ weeks\b/i, 6],
  [/\b(?:the weekend|in the week|(?:past|last|next) (?:\S+ )?(?:days|weeks?)|(?:past|last) fortnight)\b/i, 2],
  [
    /\b(?:latest|most recent|so far|death toll|new (?:poll|survey)|contained|(?:fell|rose|dropped) [\d,]{3,} points|just (?:been )?\w+ed|the (?:past|last) (?:month|quarter))\b/i,
    7,
  ],
];

/** For how many days a claim about the latest hours, days or figures is still about the same ones. */
export function daysOfSameWindow({ text, terms }: Parse): number {
  const loose = terms.reduce((rest, term) => (term.time?.period ? rest.replace(term.text, "") : rest), text);
  return MOVING_WINDOWS.find(([pattern]) => pattern.test(loose))?.[1] ?? Number.POSITIVE_INFINITY;
}
