import { wordSet } from "../parse/any-of.ts";
import type { Parse, Phrase, Term } from "../parse/parse.ts";
import { isNoun, isVerb } from "../parse/tag.ts";
import { FOUND_ABROAD } from "../parse/word-classes.ts";
import type { Pair } from "./align.ts";

// The same words say something else when they are joined or ordered otherwise. Only the changes named here are let through.

type Side = "ours" | "theirs";
export interface Aligned extends Record<Side, Parse> {
  pairs: Pair[];
}

const SIDES = [
  ["ours", "theirs"],
  ["theirs", "ours"],
] as const;
const SAME_LINKS = [
  wordSet("in within inside"),
  wordSet("until till"),
  wordSet("toward towards"),
  wordSet("among amongst"),
  wordSet("on upon"),
  wordSet("across throughout"),
];
const TIME_LINKS = new Set(["", "in", "on", "during", "at", "of"]);
const PLACE_LINKS = wordSet("in at");
/** "Denby's schools" and "Denby schools" are the schools of, in or at Denby. */
const OWNER_LINKS = wordSet("of in at");
/** Adverbs whose place says what they apply to. */
const FOCUS_WORDS = wordSet("only just even also too not never almost nearly more most less least very");

const phraseBefore = (parse: Parse, phrase: Phrase): Phrase | undefined =>
  parse.phrases[parse.phrases.indexOf(phrase) - 1];
const isLocal = ({ terms }: Phrase): boolean => !terms.some(({ lemma }) => FOUND_ABROAD.has(lemma));
const isModifier = (term: Term): boolean => !term.phrase.isVerb && term.phrase.terms.at(-1) !== term;
const isPlace = (term: Term): boolean =>
  PLACE_LINKS.has(term.phrase.link) && term.phrase.terms.every(({ isName }) => isName);

/** The phrase that one with "of" belongs to. */
function rootOf(parse: Parse, phrase: Phrase): Phrase {
  const before = phraseBefore(parse, phrase);
  return phrase.link === "of" && before && !before.isVerb ? rootOf(parse, before) : phrase;
}

/** Whether a word describes a noun from before it on one side, and from a phrase after it on the other. */
function isOwnerOf(owner: Pair, owned: Pair, aligned: Aligned): boolean {
  return SIDES.some(([short, long]) => {
    const { phrase } = owner[long];
    const { terms } = owner[short].phrase;
    const isBeside =
      OWNER_LINKS.has(phrase.link) &&
      (phrase.link === "of" || isLocal(owned[long].phrase)) &&
      phraseBefore(aligned[long], phrase) === owned[long].phrase;
    return (
      isBeside &&
      !owned[long].phrase.isVerb &&
      !owned[short].figure &&
      terms.indexOf(owner[short]) < terms.indexOf(owned[short])
    );
  });
}

export function linksAgree(pair: Pair, aligned: Aligned): boolean {
  const links = [pair.ours.phrase.link, pair.theirs.phrase.link];
  const areAll = (allowed: ReadonlySet<string>): boolean => links.every((link) => allowed.has(link));
  if (links[0] === links[1] || SAME_LINKS.some(areAll)) return true;
  // A verb that the tagger took for a noun has fallen into its neighbour's phrase.
  if (
    pair.ours.word === pair.theirs.word &&
    SIDES.some(
      ([one, other]) =>
        pair[one].phrase.isVerb &&
        !pair[one].phrase.link &&
        !pair[other].phrase.isVerb &&
        pair[other].phrase.terms[0] !== pair[other],
    )
  )
    return true;
  if (pair.ours.time) return areAll(TIME_LINKS);
  const befores = SIDES.map(([side]) => phraseBefore(aligned[side], pair[side].phrase));
  const verbs = befores.map((phrase) => phrase?.terms.findLast(isVerb)?.lemma ?? "");
  const isAmount = pair.ours.phrase.terms[0]?.figure !== undefined;
  // "Rose 9 percent" is "rose by 9 percent", and never "rose to".
  if (
    isAmount &&
    areAll(new Set(["", "by"])) &&
    (pair.ours.phrase.terms[0]?.figure?.unit ||
      verbs.every((verb) => /^(?:rise|fall|grow|drop|increase|decrease|decline|climb|shrink|go_)/.test(verb)))
  )
    return true;
  if (aligned.pairs.some((owned) => isOwnerOf(pair, owned, aligned))) return true;
  if (isAmount) return false;
  if (
    areAll(wordSet("of from")) &&
    SIDES.every(([side]) => phraseBefore(aligned[side], pair[side].phrase)?.terms.at(-1)?.lemma === "die")
  )
    return true;
  if (pair.ours.isName && pair.theirs.isName && areAll(PLACE_LINKS)) return true;
  if (
    pair.ours.isName &&
    areAll(wordSet("of in")) &&
    befores.every((phrase) => phrase && !phrase.isVerb && isLocal(phrase))
  )
    return true;
  if (
    areAll(wordSet("on for")) &&
    SIDES.every(([side]) =>
      aligned[side].terms.some(({ lemma }) => lemma === (pair[side].phrase.link === "on" ? "spend" : "pay")),
    )
  )
    return true;
  // "Denby's rents rose" is "Rents rose in Denby".
  return SIDES.some(
    ([short, long]) =>
      isPlace(pair[long]) &&
      isModifier(pair[short]) &&
      isLocal(pair[short].phrase) &&
      pair[short].phrase === aligned[short].phrases.find(({ link }) => !link) &&
      !hasObject(aligned[long]),
  );
}

function hasObject({ phrases }: Parse): boolean {
  const verb = phrases.findIndex(({ isVerb }) => isVerb);
  return phrases.slice(verb + 1).some(({ link, terms }) => !link && terms.some((term) => isNoun(term) && !term.time));
}

/** How many verbs come before a term, counting the first as none: a phrase that opens a sentence belongs to that one. */
function clauseOf({ phrases }: Parse, { phrase }: Term): number {
  return Math.max(1, phrases.slice(0, phrases.indexOf(phrase) + 1).filter(({ isVerb }) => isVerb).length);
}

function isFronted(parse: Parse, term: Term): boolean {
  return parse.phrases
    .slice(0, parse.phrases.indexOf(term.phrase) + 1)
    .every(({ link, terms }) => link || terms.every(({ time }) => time));
}

/** Whether a time, an adverb or a phrase with its own preposition has moved past another word without taking on a new part. */
function mayMovePast(moved: Pair, other: Pair, aligned: Aligned): boolean {
  const onBoth = (test: (side: Side) => boolean): boolean => test("ours") && test("theirs");
  if (clauseOf(aligned.ours, moved.ours) !== clauseOf(aligned.theirs, moved.theirs)) return false;
  const root = (side: Side, pair: Pair): Phrase => rootOf(aligned[side], pair[side].phrase);
  // "For the flood in 2023" dates the flood.
  const mayDate = ({ phrase }: Term): boolean =>
    /^(?:for|over|about|after)$/.test(phrase.link) && phrase.article === "the";
  if (moved.ours.time && mayDate(other.ours)) return false;
  if (moved.ours.time)
    return (
      !other.ours.time ||
      onBoth((side) => root(side, moved) === root(side, other) || root(side, moved).link !== root(side, other).link)
    );
  if (onBoth((side) => moved[side].tag === "ADV") && other.ours.tag !== "ADV")
    return !FOCUS_WORDS.has(moved.ours.word) && !FOCUS_WORDS.has(other.ours.word);
  const isAdjunct = (side: Side): boolean =>
    !/^(?:|of|than|as)$/.test(root(side, moved).link) && root(side, moved).link !== root(side, other).link;
  if (!onBoth(isAdjunct) || other.ours.time) return false;
  const opensOne = SIDES.some(([side]) => isFronted(aligned[side], moved[side]));
  // "Women in prison killed men" is not "Women killed men in prison".
  if (other.ours.phrase.isVerb) return opensOne || !hasObject(aligned.ours);
  return (
    opensOne ||
    Boolean(root("ours", other).link) ||
    Boolean(other.ours.figure) ||
    (isPlace(moved.ours) && other.ours.tag === "ADJ" && !hasObject(aligned.ours))
  );
}

/** Whether two words are in different items of one list, such as "Ohio and Texas". */
function areListed(parse: Parse, first: Term, second: Term): boolean {
  const [from = 0, to = 0] = [first, second].map(({ phrase }) => parse.phrases.indexOf(phrase)).sort((a, b) => a - b);
  const isItem = (phrase: Phrase | undefined): boolean =>
    phrase !== undefined && !phrase.isVerb && !phrase.link && phrase.joint !== "";
  let end = from + 1;
  while (isItem(parse.phrases[end]) && parse.phrases[end]?.joint !== "and") end++;
  const isList = isItem(parse.phrases[end]) && from < to && to <= end && !parse.phrases[from]?.isVerb;
  // In "Ohio and Texas farmers" or "A and B in May", the last item may have words that the others lack.
  const isClosed = !parse.phrases[end + 1]?.link || parse.phrases[end + 1]?.terms.every(({ time }) => time) === true;
  return isList && isClosed && !parse.terms.some(({ word }) => word === "respectively");
}

/** "The Tarn River" is "the River Tarn", and "a big, old house" is "an old, big house". */
function isShuffledInPhrase(first: Pair, second: Pair): boolean {
  const isTogether = SIDES.every(([side]) => first[side].phrase === second[side].phrase && !first[side].phrase.isVerb);
  const isKindOfName = ({ ours, theirs }: Pair): boolean =>
    [ours, theirs].some((term) => term.tag === "NOUN") || /^(?:river|lake|mount)$/.test(ours.word);
  const isName = ({ ours, theirs }: Pair): boolean => ours.isName && theirs.isName;
  const isAdjective = ({ ours, theirs }: Pair): boolean =>
    [ours, theirs].every((term) => term.tag === "ADJ" && isModifier(term));
  return isTogether && ((isName(first) && isKindOfName(second)) || (isAdjective(first) && isAdjective(second)));
}

/** The pairs that stand in another order, where that may change who did what to whom. */
export function misplaced(aligned: Aligned): Pair[] {
  const { pairs, theirs } = aligned;
  const places = pairs.map((pair) => theirs.terms.indexOf(pair.theirs));
  const isHarmless = (first: Pair, second: Pair): boolean =>
    mayMovePast(first, second, aligned) ||
    isOwnerOf(first, second, aligned) ||
    isShuffledInPhrase(first, second) ||
    SIDES.every(([side]) => areListed(aligned[side], first[side], second[side])) ||
    isOwnerMoved(first, aligned);
  const found = new Set<Pair>();
  for (const [index, first] of pairs.entries()) {
    for (const [later, second] of pairs.entries()) {
      const isCrossed = index < later && (places[index] ?? 0) > (places[later] ?? 0);
      if (isCrossed && !isHarmless(first, second) && !isHarmless(second, first)) found.add(first).add(second);
    }
  }
  return [...found];
}

/** A place that has moved out of the subject, which `linksAgree` has a say on. */
function isOwnerMoved(pair: Pair, aligned: Aligned): boolean {
  return (
    SIDES.some(
      ([short, long]) =>
        isPlace(pair[long]) && isModifier(pair[short]) && !pair[short].phrase.link && !hasObject(aligned[long]),
    ) && linksAgree(pair, aligned)
  );
}
