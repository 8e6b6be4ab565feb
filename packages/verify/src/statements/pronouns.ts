import { at } from "@claims/core";
import { wordSet } from "../parse/any-of.ts";
import { isNoun, isVerb, tag, type Word } from "../parse/tag.ts";
import { ARTICLES, MONTHS, POSSESSIVES, THIRD_PERSON, TITLES, WEEKDAYS } from "../parse/word-classes.ts";

interface Mention {
  text: string;
  words: Word[];
  /** The noun that the rest describes. */
  head: Word;
  /** Set for "some nurses" or "40 teachers", where the text alone would say more than was said. */
  isSome: boolean;
}

export interface Filled {
  text: string;
  /** Set where the pronoun could also stand for something else. */
  isGuess: boolean;
}

/** A later pronoun has a noun of its own clause to stand for. */
const MAY_HAVE_PRONOUN = /^(?:\S+ ){0,7}\W?(?:he|him|his|she|her|its?|they|them|their)\b/i;
const POINTING_PHRASE =
  /^(?:That|The(?= (?:company|firm|town|man|woman) (?!of |in |that |who ))|This(?! (?:country|city|town|state|county))) (?:same |very )?(country|city|town|state|county|company|firm|man|woman|act|law|bill|project|bridge|school|hospital)\b/;
/** An "it" that stands for nothing, as in "It is illegal to…". */
const EMPTY_IT = /^it(?:['’]s| is| was| takes| turns out| seems)\b(?: [\w'’-]+){0,4}? (?:to|that|for)\b/i;
/** Nouns about the talk itself, or about time, which a pronoun seldom stands for. */
const PASSING_NOUNS = wordSet(
  `word look moment minute second example instance thing question subject topic case matter story point bit lot way attention
  time day week month year today tonight yesterday morning evening folk ${MONTHS.join(" ")} ${WEEKDAYS.join(" ")}`,
);
const PERSON_NOUN =
  /(?:[eo]r|ist|[ae]nt|ian|man|ee|ive|deputy|aide|ally|boss|chief|child|friend|colleague|wife|husband|son|rival|spouse|guy|lady|person|uncle|aunt|nephew|niece|cousin|candidate|judge|witness|victim|nurse|coach|head)$/;

const isInPhrase = (word: Word | undefined): boolean =>
  word !== undefined &&
  (isNoun(word) ||
    word.tag === "ADJ" ||
    word.word === "'s" ||
    word.word === "-" ||
    ARTICLES.has(word.word) ||
    POSSESSIVES.has(word.word));

const isLimiting = (word: Word | undefined): boolean =>
  word !== undefined &&
  (word.figure !== undefined ||
    /^(?:some|these|those|this|that|many|most|several|few|certain|other|such|no)$/.test(word.word));

/** A text's noun phrases. "The mayor of Denby" is one. */
function mentionsIn(text: string): Mention[] {
  const words = tag(text);
  const mentions: Mention[] = [];
  for (let start = 0; start < words.length; start++) {
    let end = start;
    let head: Word | undefined;
    for (;;) {
      const from = end;
      while (isInPhrase(words[end]) && (end === from || !ARTICLES.has(at(words, end).word))) end++;
      head ??= words.slice(from, end).findLast(isNoun);
      const isPlaced = words[end]?.word === "in" && words[end + 1]?.isName && !head?.isName;
      if (
        !head ||
        PASSING_NOUNS.has(head.lemma) ||
        !(isPlaced || (words[end]?.word === "of" && isInPhrase(words[end + 1])))
      )
        break;
      end++;
    }
    const own = words.slice(start, end);
    const last = own.findLast(isNoun);
    if (head && last && !PASSING_NOUNS.has(head.lemma))
      mentions.push({
        text: text.slice(at(own, 0).start, last.end),
        words: own,
        head,
        isSome: isLimiting(words[start - 1]),
      });
    start = Math.max(start, end - 1);
  }
  return mentions;
}

const textBetween = (first: Mention, second: Mention, text: string): string =>
  text.slice(first.words.findLast(isNoun)?.end, second.words[0]?.start);

const isCapitalised = ({ head }: Mention): boolean => head.isName || (head.start === 0 && /^\p{Lu}/u.test(head.text));

function mayStandFor(pronoun: string, mention: Mention): boolean {
  const { head, words } = mention;
  const isPlural = head.word !== head.lemma || head.word === "people";
  const isTitled = words.some(({ word }) => TITLES.has(word));
  if (/^(?:he|him|his|she|her)$/.test(pronoun))
    return !isPlural && (isCapitalised(mention) || PERSON_NOUN.test(head.word));
  return pronoun.startsWith("it") ? !isPlural && !isTitled : isPlural || (isCapitalised(mention) && !isTitled);
}

/** The pronoun that leans on what was said before: one that no noun of its own clause could stand behind. */
function leaningPronoun(words: readonly Word[]): Word | undefined {
  const place = words.findIndex(({ word }) => THIRD_PERSON.has(word));
  const before = words.slice(0, Math.max(0, place));
  const isObject =
    /^(?:it|him|her|them)$/.test(words[place]?.word ?? "") &&
    !isNoun(words[place + 1]) &&
    isVerb(before.at(-1)) &&
    before.filter(({ tag }) => tag === "VERB").length === 1;
  return isObject || !before.some((word) => isNoun(word) && !PASSING_NOUNS.has(word.lemma)) ? words[place] : undefined;
}

/** "That company" is the one name in the sentence before. */
function withPhraseFilled(clause: string, previous: string): Filled | undefined {
  const [phrase = "", noun = ""] = POINTING_PHRASE.exec(clause) ?? [];
  const [only, ...others] = mentionsIn(previous).filter(isCapitalised);
  const isDescribed = /\b(?:is|was) an? /.test(previous);
  const rivals = mentionsIn(previous).filter(
    (mention) =>
      !isCapitalised(mention) && (mention.head.word === noun || (!isDescribed && /^an? /i.test(mention.text))),
  );
  return only && others.length === 0
    ? { text: only.text + clause.slice(phrase.length), isGuess: rivals.length > 0 }
    : undefined;
}

export const hasEmptyIt = (clause: string): boolean => EMPTY_IT.test(clause);

/** A clause with its "it", "she" or "they" filled in from the texts before it, the nearest last. Undefined where there is nothing to fill in. */
export function withPronounFilled(clause: string, before: readonly string[]): Filled | undefined {
  const previous = before.at(-1);
  if (previous && POINTING_PHRASE.test(clause)) return withPhraseFilled(clause, previous);
  if (!previous || !MAY_HAVE_PRONOUN.test(clause) || EMPTY_IT.test(clause)) return undefined;
  const words = tag(clause);
  const pronoun = leaningPronoun(words);
  if (!pronoun) return undefined;
  const candidatesIn = (text: string): Mention[] =>
    mentionsIn(text).filter((mention) => mayStandFor(pronoun.word, mention));
  // A speaker who has been saying "she" is still talking about whoever that was.
  const subject = pronoun.word
    .replace(/^(?:him|his)$/, "he")
    .replace("her", "she")
    .replace("its", "it")
    .replace(/^the(?:m|ir)$/, "they");
  const goesOn = new RegExp(`^(?:(?:and|but|so|now),? )?${subject}\\b`, "i");
  const source = before.findLastIndex((text) => !goesOn.test(text));
  if (source < 0) return undefined;
  const others = candidatesIn(at(before, source));
  const named = others.filter(({ head }) => head.isName);
  // "Lemmings are strange animals" and "My opponent is Ann Lee" each speak of one thing.
  const isIntroduced =
    others.length === 2 &&
    /^(?: (?:is|are)|,) (?:an? )?$/.test(textBetween(at(others, 0), at(others, 1), at(before, source)));
  const chosen =
    others.length === 1 || (isIntroduced && named.length === 0) ? others[0] : named.length === 1 ? named[0] : undefined;
  if (!chosen) return undefined;
  const isPerson = subject === "he" || subject === "she";
  const earlier = isPerson && source > 0 ? candidatesIn(at(before, source - 1)).filter(({ head }) => head.isName) : [];
  const hasRival =
    [...(isIntroduced ? [] : others), ...earlier].some(({ head }) => head.word !== chosen.head.word) ||
    new RegExp(`\\b${subject}\\b`, "i").test(at(before, source));
  // A lone name may be a person, whom "they" would not stand for.
  const mayBeOne =
    subject === "they" &&
    chosen.head.isName &&
    chosen.words.length === 1 &&
    !/\b(?:take|look at|consider|about)\b/i.test(at(before, source));
  const next = words[words.indexOf(pronoun) + 1];
  const isPossessive = POSSESSIVES.has(pronoun.word) && (pronoun.word !== "her" || isNoun(next) || next?.tag === "ADJ");
  const rest = clause
    .slice(pronoun.end)
    .replace(
      /^['’]s\b/,
      / (?:been|got|(?:never|already|just) \w+ed)\b/y.test(clause.slice(pronoun.end + 2)) ? " has" : " is",
    )
    .replace(/^['’]re\b/, " are")
    .replace(/^['’]ve\b/, " have");
  return {
    text: `${clause.slice(0, pronoun.start)}${chosen.text}${isPossessive ? "'s" : ""}${rest}`,
    isGuess: hasRival || mayBeOne || (chosen.isSome && !chosen.head.isName),
  };
}
