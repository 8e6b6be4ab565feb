import { at } from "@claims/core";
import { wordSet } from "./any-of.ts";
import { dayOf, type TimeWord, withPeriods } from "./periods.ts";
import { plainWords } from "./plain-words.ts";
import { plainSpelling } from "./spelling.ts";
import { isNoun, isVerb, tag, type Word } from "./tag.ts";
import {
  ARTICLES,
  BE,
  DO,
  EMPHASIS,
  HAVE,
  MODALS,
  NEGATIONS,
  PREPOSITIONS,
  PUNCTUATION,
  RELATIVES,
  SUBORDINATORS,
} from "./word-classes.ts";

/** A word that carries meaning. */
export interface Term extends TimeWord {
  phrase: Phrase;
  /** Equal for "colour" and "color". */
  spelling: string;
}

/** A verb with its auxiliaries, or a noun with what describes it. */
export interface Phrase {
  isVerb: boolean;
  /** The preposition that governs it, or "". */
  link: string;
  /** Where it starts in the text, its preposition included. */
  start: number;
  /** What parts it from the phrase before. */
  joint: "" | "," | "and";
  article?: "a" | "the";
  isPassive?: boolean;
  /** Empty for a bare "is". */
  terms: Term[];
}

/** A statement, taken apart once so that it can be compared with many. */
export interface Parse {
  text: string;
  /** When it was said, as YYYY-MM-DD. */
  date?: string | null;
  words: TimeWord[];
  /** In the order of the active voice. */
  phrases: Phrase[];
  terms: Term[];
  /** The tenses of its verbs, in order. Empty where the words do not tell, as with "cut". */
  tenses: ("past" | "present")[];
}

const SAME_IN_THE_PAST = wordSet("cut put cost hit set let shut hurt quit spread read beat cast shed broadcast split");

const isAuxiliary = ({ word }: Word): boolean => BE.has(word) || HAVE.has(word) || DO.has(word);
const isPastForm = ({ word, lemma }: Word): boolean =>
  (!lemma.startsWith(word) && !/(?:s|ing)$/.test(word)) || (/\wed$/.test(word) && word !== lemma);
const isParticiple = (word: Word): boolean =>
  word.tag === "VERB" && (isPastForm(word) || SAME_IN_THE_PAST.has(word.word));
const isInVerb = (word: Word): boolean =>
  isVerb(word) || word.tag === "ADV" || word.word === "not" || word.word === "never";

function tenseOf(verbs: readonly Word[]): "past" | "present" | undefined {
  const [first, second] = verbs;
  if (!first || MODALS.has(first.word) || first.word.endsWith("ing") || first.word === "be") return undefined;
  if (/^(?:was|were|did|had)$/.test(first.word) || (HAVE.has(first.word) && second)) return "past";
  if (isAuxiliary(first) || first.word.endsWith("s")) return "present";
  return SAME_IN_THE_PAST.has(first.word) ? undefined : isPastForm(first) ? "past" : "present";
}

/** Whether a word needs no counterpart, given the next ones. */
function isGrammar(word: Word, next: Word | undefined, laterVerb: boolean, isAfterThan: boolean): boolean {
  if (word.word === "being") return false;
  if (BE.has(word.word) || word.word === "'s" || EMPHASIS.has(word.word)) return true;
  // "More than citizens do" is "more than citizens".
  if (isAuxiliary(word))
    return laterVerb || (isAfterThan && DO.has(word.word) && (!next || PUNCTUATION.has(next.word)));
  if (word.lemma === "get") return next !== undefined && isParticiple(next);
  if (word.word === "there") return isVerb(next);
  return (
    RELATIVES.has(word.word) &&
    next !== undefined &&
    !PUNCTUATION.has(next.word) &&
    !(word.word === "that" && word.tag === "DET")
  );
}

/** "between 2019 and 2021" is compared as "from 2019 to 2021". */
function withPlainRanges(words: readonly TimeWord[]): TimeWord[] {
  const isRangeAt = (place: number): boolean =>
    words[place]?.word === "between" &&
    Boolean(words[place + 1]?.figure && words[place + 2]?.word === "and" && words[place + 3]?.figure);
  const isDashAt = (place: number): boolean =>
    /^[-–]$/.test(words[place]?.word ?? "") &&
    Boolean(words[place - 1]?.figure?.unit && words[place + 1]?.figure?.unit);
  const isSpanAt = (place: number): boolean =>
    /^[-–]$/.test(words[place]?.word ?? "") &&
    Boolean(words[place - 1]?.figure && words[place + 1]?.figure) &&
    /^(?:hours|days|weeks|months|years|minutes)$/.test(words[place + 2]?.word ?? "");
  return words.flatMap((word, place) => {
    if (isDashAt(place + 1) && words[place - 1]?.word !== "from")
      return [{ ...word, word: "from", figure: undefined, tag: "ADP" }, word];
    return isRangeAt(place)
      ? { ...word, word: "from" }
      : isRangeAt(place - 2) || isDashAt(place) || isSpanAt(place)
        ? { ...word, word: "to" }
        : word;
  });
}

function phrasesOf(words: readonly TimeWord[]): { phrases: Phrase[]; tenses: Parse["tenses"] } {
  const phrases: Phrase[] = [];
  const verbsOf = new Map<Phrase, Word[]>();
  let open: Phrase | undefined;
  let joint: Phrase["joint"] = "";
  const begin = (start: number): Phrase => {
    open = { isVerb: false, link: "", start, joint, terms: [] };
    joint = "";
    phrases.push(open);
    return open;
  };
  for (const [place, word] of words.entries()) {
    const next = words[place + 1];
    const isFresh = open !== undefined && open.terms.length === 0 && !open.isVerb;
    if (word.word === "and" || /^[,;:()]$/.test(word.word)) {
      // The comma of "June 9, 2014" parts nothing.
      if (word.word === "," && next?.time && words[place - 1]?.time) continue;
      joint = word.word === "and" ? "and" : joint || ",";
      open = undefined;
    } else if (PUNCTUATION.has(word.word)) continue;
    else if (
      PREPOSITIONS.has(word.word) &&
      !word.isName &&
      next &&
      !PUNCTUATION.has(next.word.replace(/["“'‘`[-]/, "x"))
    ) {
      const phrase: Phrase = isFresh && open && !open.article ? open : begin(word.start);
      phrase.link = `${phrase.link} ${word.word}`.trim();
    } else if (ARTICLES.has(word.word) && !word.isName && !/^(?:few|little)$/.test(next?.word ?? "")) {
      const phrase: Phrase = open && (isFresh || open.terms.at(-1)?.word === "all") ? open : begin(word.start);
      phrase.article = word.word === "the" ? "the" : "a";
    } else {
      const rest = words.slice(place + 1, place + 5);
      const run = rest.slice(0, [...rest.map(isInVerb), false].indexOf(false));
      // After an article, a participle describes the noun.
      const isVerbal =
        !(isFresh && open?.article) && (isVerb(word) || (isInVerb(word) && (open?.isVerb || run.some(isVerb))));
      const isJoining = SUBORDINATORS.has(word.word) || RELATIVES.has(word.word) || /^(?:or|but)$/.test(word.word);
      const followsMainVerb =
        isVerb(word) && verbsOf.get(open as Phrase)?.some((verb) => verb.tag === "VERB" && verb.lemma !== "get");
      const isAfterTime = !word.time && open?.terms.at(-1)?.time && !open.article && open.link && word.word !== "'s";
      // The "20 percent" of "cut its emissions 20 percent" does not describe the emissions.
      const isExtent = Boolean(word.figure?.unit) && open?.terms.at(-1)?.tag === "NOUN" && !isNoun(next);
      const isApart = isJoining || isExtent || followsMainVerb || isAfterTime || (word.time?.isRelative && !isFresh);
      const phrase: Phrase =
        open && (isFresh || (open.isVerb === Boolean(isVerbal) && !isApart)) ? open : begin(word.start);
      phrase.isVerb = Boolean(isVerbal);
      if (isVerbal && isVerb(word)) verbsOf.getOrInsert(phrase, []).push(word);
      if (!isGrammar(word, next, run.some(isVerb), phrases.at(-2)?.link === "than"))
        phrase.terms.push({ ...word, phrase, spelling: plainSpelling(word.word) });
      if (isJoining) open = undefined;
    }
  }
  for (const [phrase, verbs] of verbsOf) {
    const [auxiliary, main] = verbs.slice(-2);
    phrase.isPassive =
      main !== undefined && isParticiple(main) && (BE.has(auxiliary?.word ?? "") || auxiliary?.lemma === "get");
  }
  const tenses = [...verbsOf].flatMap(([{ link }, verbs]) => (link ? [] : (tenseOf(verbs) ?? [])));
  return {
    phrases: phrases.filter(({ terms, isVerb, link }) => terms.length > 0 || isVerb || link),
    tenses: tenses.filter((tense, index) => tense !== tenses[index - 1]),
  };
}

/** Turns "B was sued by A" into "A sued B", so that the two voices compare alike. */
function inActiveOrder(phrases: Phrase[]): Phrase[] {
  const verb = phrases.findIndex(({ isVerb }) => isVerb);
  const nextVerb = phrases.findIndex(({ isVerb }, index) => isVerb && index > verb);
  const isAgent = ({ link, terms }: Phrase, index: number): boolean =>
    link === "by" &&
    index > verb &&
    (nextVerb < 0 || index <= nextVerb) &&
    terms.some((term) => (isNoun(term) || term.word.endsWith("ing")) && !term.time) &&
    !terms[0]?.figure?.unit;
  const agent = phrases[verb]?.isPassive ? phrases.findIndex(isAgent) : -1;
  const subject = phrases.findIndex(({ link }) => !link);
  if (agent < 0 || subject >= verb) return phrases;
  // "by touching toads" runs to the end.
  let end = at(phrases, agent).isVerb ? phrases.length : agent + 1;
  while (
    phrases[end] &&
    !at(phrases, end).isVerb &&
    (at(phrases, end).link === "of" || (at(phrases, end).joint === "and" && !at(phrases, end).link))
  )
    end++;
  at(phrases, agent).link = "";
  at(phrases, verb).isPassive = false;
  const parts = [
    [0, subject],
    [agent, end],
    [verb, verb + 1],
    [subject, verb],
    [verb + 1, agent],
    [end, phrases.length],
  ];
  return parts.flatMap(([from, to]) => phrases.slice(from, to));
}

/** Whether it may be a figure's unit, as "mg" is. */
export function followsFigure(term: Term): boolean {
  const { terms } = term.phrase;
  return term.text.length <= 3 && terms[terms.indexOf(term) - 1]?.figure !== undefined;
}

export const isNegation = ({ word }: Word): boolean => NEGATIONS.has(word);

/** `date` is when the words were said, as YYYY-MM-DD. It tells which year "last year" is. */
export function parse(text: string, date?: string | null): Parse {
  const words = withPlainRanges(withPeriods(plainWords(tag(text), text), text, dayOf(date)));
  const found = phrasesOf(words);
  const phrases = inActiveOrder(found.phrases);
  return { text, date, words, phrases, terms: phrases.flatMap(({ terms }) => terms), tenses: found.tenses };
}
