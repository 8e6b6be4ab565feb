import { at } from "@claims/core";
import { wordSet } from "../parse/any-of.ts";
import { isNoun, isVerb, tag, type Word } from "../parse/tag.ts";
import { NEGATIONS, PREPOSITIONS, RELATIVES, SUBJECT_PRONOUNS, SUBORDINATORS } from "../parse/word-classes.ts";

/** A part of a sentence that could be said alone. */
export interface Clause {
  text: string;
  /** The sentence's words before and after it. */
  lead: string;
  tail: string;
}

interface Joint {
  /** The first token of the joint, and the first after it. */
  from: number;
  to: number;
  /** The conjunction, if there is one. */
  word: string;
  pause: "none" | "comma" | "stop";
}

const STOPS = wordSet("; : — – -- - ... …");
const CONJUNCTIONS = wordSet("and but so yet because which");
const OPENS_CLAUSE = wordSet("there here that this nobody somebody someone everybody everyone what please let");
const WARM_UP = wordSet("i let here this make get listen look think you believe trust");
const THAT_OR_IT = wordSet("that it this");
/** "…, a fact that keeps me up at night". */
const SUMMING_UP =
  /^(?:an? (?:\w+ )?(?:fact|disgrace|scandal|outrage|tragedy|shame|figure|number|statistic|decision|achievement)|something) (?:that|which|i|we|you)\b/;
/** Joints that work as a commoner one does. */
const PLAIN_JOINTS: [RegExp, string][] = [
  [/, (?:given that|seeing that|seeing as) /, ", because "],
  [/[,;] (?:and )?(?:therefore|hence|consequently|thus),? /, ", so "],
  [/, (?:for|of|about|to) which (?=I |we )/, ", which "],
  [/, (?:whereas|while) /, ", but "],
];
const HAS_JOINT = /[,;:—–…]| -|\.\.\.|\b(?:and|but|so|because)\b/i;
const CONDITIONS = wordSet("if unless either whether provided");
/** After one of these, a verb is said of only some of the subject. */
const LIMITS_SUBJECT = wordSet("only few most many some");

const isFiniteVerb = (word: Word, index: number, words: readonly Word[]): boolean =>
  isVerb(word) && !word.word.endsWith("ing") && words[index - 1]?.word !== "to";
const opensWithAdjunct = ([first]: readonly Word[]): boolean =>
  first !== undefined &&
  (PREPOSITIONS.has(first.word) ||
    SUBORDINATORS.has(first.word) ||
    (isVerb(first) && /(?:ing|ed|en)$/.test(first.word)));

function* jointsOf(words: readonly Word[]): Generator<Joint> {
  for (let from = 1; from < words.length - 1; from++) {
    const { word, start, end } = at(words, from);
    const isInsideWord =
      /^[-–]$/.test(word) && (at(words, from - 1).end === start || at(words, from + 1).start === end);
    const pause = word === "," ? "comma" : STOPS.has(word) && !isInsideWord ? "stop" : "none";
    let to = pause === "none" ? from : from + 1;
    const conjunction = CONJUNCTIONS.has(words[to]?.word ?? "") ? at(words, to).word : "";
    while (CONJUNCTIONS.has(words[to]?.word ?? "")) to++;
    if (to === from) continue;
    yield { from, to, word: conjunction, pause };
    from = to;
  }
}

/** Whether words open with a subject and its verb, or with an order. */
function opensClause(words: readonly Word[], { word: conjunction, pause }: Joint): boolean {
  const [first, second] = words;
  if (!first || !second) return false;
  // What follows from a statement, or is asked about it, leaves it standing.
  if (conjunction === "so" && pause !== "none" && !/^(?:that|far|long|much|many|to|called|-)$/.test(first.word))
    return true;
  if (conjunction === "and" && pause !== "none" && first.word === "if" && words.filter(isFiniteVerb).length > 1)
    return true;
  if (
    conjunction === "and" &&
    pause !== "none" &&
    words.at(-1)?.word === "?" &&
    words.some(({ word }) => word.startsWith("wh"))
  )
    return true;
  const comma = words.findIndex(({ word }) => word === ",");
  const opening = words.slice(0, comma < 0 || opensWithAdjunct(words) ? undefined : comma);
  const verb = opening.findIndex(isFiniteVerb);
  if (verb < 0) return false;
  if (SUBJECT_PRONOUNS.has(first.word)) return true;
  if (
    OPENS_CLAUSE.has(first.word) &&
    (isVerb(second) || /^(?:nobody|somebody|someone|everyone|everybody)$/.test(first.word))
  )
    return true;
  // An order, or a question that comments: "so don't lecture me", "and isn't that convenient?"
  if (verb === 0 && conjunction && pause !== "none" && second.word === "not")
    return first.word === "do" || THAT_OR_IT.has(words[2]?.word ?? "");
  if (verb === 0)
    return (pause === "stop" || (pause === "comma" && conjunction === "so")) && first.word === first.lemma;
  if (opening.slice(1, verb).some(({ word }) => RELATIVES.has(word)) || SUBORDINATORS.has(first.word)) return false;
  // After a bare "and" or a bare comma, "fees paid by firms" would pass for a clause.
  if (conjunction === "and" && pause === "none") return false;
  if (!conjunction && pause === "comma")
    return (
      !opensWithAdjunct(words) &&
      (at(opening, verb).tag === "AUX" || /^(?:say|claim|tell)$/.test(at(opening, verb).lemma))
    );
  return !PREPOSITIONS.has(first.word) || (conjunction !== "" && first.word !== "of");
}

function endsClause(words: readonly Word[], { word: conjunction, pause }: Joint): boolean {
  const hasComma = words.some(({ word }) => word === ",");
  if (words.some(({ word }) => CONDITIONS.has(word))) return false;
  // "Leave out housing, and inflation is 2 percent" is a condition, and so is "You leave out housing, and…".
  const verb = words.findIndex(isFiniteVerb);
  const isOrder =
    verb === 0 ||
    (verb < 0 && at(words, 0).word === at(words, 0).lemma) ||
    (verb === 1 && at(words, 0).word === "you" && at(words, 1).word === at(words, 1).lemma);
  if (conjunction === "and" && isOrder) return false;
  // "He did not resign because he was ill" asserts neither half.
  if (conjunction === "because" && pause === "none" && words.some(({ word }) => NEGATIONS.has(word))) return false;
  if (conjunction === "because" && pause !== "none" && words.filter(isFiniteVerb).length > 1) return true;
  if (opensWithAdjunct(words) && !hasComma && (!conjunction || SUBORDINATORS.has(at(words, 0).word))) return false;
  return words.some(isFiniteVerb) || (conjunction !== "" && pause !== "none" && !hasComma && words.length >= 3);
}

/** The subject that a second verb shares, as "We" in "We cut taxes and raised wages". */
function sharedSubject(left: readonly Word[], right: readonly Word[], joint: Joint): readonly Word[] | undefined {
  const verb = left.findIndex(isFiniteVerb);
  const next = right[0];
  if (!/^(?:and|but)$/.test(joint.word) || verb < 1 || verb + 2 > left.length || !next || right.length < 2)
    return undefined;
  const isPast = (word: Word): boolean =>
    word.tag === "VERB" && word.word !== word.lemma && !/(?:s|ing)$/.test(word.word);
  const isPlain = left.every(({ word }) => !NEGATIONS.has(word) && !RELATIVES.has(word) && !CONDITIONS.has(word));
  const subject = left.slice(0, verb);
  const isWhole = subject.every(({ word, figure }) => !figure && !LIMITS_SUBJECT.has(word));
  const isOnlyVerb = left.filter(isVerb).length === 1 && at(left, verb).tag === "VERB";
  return isPast(next) && isOnlyVerb && isPlain && isWhole ? subject : undefined;
}

/** "Ortiz, who runs the port, resigned" says that Ortiz resigned, and that Ortiz runs the port. */
function aroundAside(sentence: string, words: readonly Word[]): Clause[] {
  const open = words.findIndex(({ word }) => word === ",");
  const close = words.findIndex(({ word }, index) => index > open && word === ",");
  if (open < 1 || close < 0 || ![1, 2].some((step) => isVerb(words[close + step])) || !isNoun(words[open - 1]))
    return [];
  const subjectWords = words.slice(0, open);
  const opener = at(words, open + 1);
  if (
    subjectWords.some(isVerb) ||
    opensWithAdjunct(subjectWords) ||
    !/^(?:who|which|whose|where|the|an?|our|my)$/.test(opener.word)
  )
    return [];
  // After a common noun, "the senior ones" would narrow it.
  if (!/^(?:wh|my$|our$)/.test(opener.word) && !at(words, open - 1).isName) return [];
  const subject = sentence.slice(0, at(words, open).start);
  const aside = sentence.slice(opener.start, at(words, close).start);
  const predicate = sentence.slice(at(words, close).end);
  const main = { text: subject + predicate, lead: "", tail: `${subject}, ${aside}` };
  if (!RELATIVES.has(opener.word) || !isVerb(words[open + 2])) return [main];
  return [main, { text: subject + aside.slice(opener.text.length), lead: "", tail: predicate }];
}

const CONCESSION =
  /^(?:although|even though|though|given that|since|because(?! of)) ((?:[^,]|(?<=\d),(?=\d))+), ((?:[^,]|(?<=\d),(?=\d))+)$/i;

/** "Although A, B" says both. */
function aroundConcession(sentence: string): Clause[] {
  const [, granted, main] = CONCESSION.exec(sentence) ?? [];
  if (!granted || !main || /\bif\b/.test(sentence)) return [];
  const first = { text: granted, lead: "", tail: main };
  // "Since" may date the main clause, which then cannot do without it.
  if (/^since/i.test(sentence)) return tag(granted).some(isFiniteVerb) ? [first] : [];
  return [first, { text: main, lead: granted, tail: "" }];
}

/** "The fund — and I take no pleasure in this — lost $5 million" says that the fund lost $5 million. */
function aroundDashes(sentence: string): Clause[] {
  const [opening, remark = "", rest, ...more] = sentence.split(/ [—–] | -- |—/);
  const isOwnRemark = /^(?:and |but )?(?:I|we|you|this|that|let)\b/.test(remark) && rest && more.length === 0;
  return isOwnRemark ? [{ text: `${opening} ${rest}`, lead: "", tail: remark }] : [];
}

/** A sentence's independent clauses, or none where it is only one. In doubt, words stay together. */
export function clausesOf(said: string): Clause[] {
  const sentence = PLAIN_JOINTS.reduce((text, [joint, plain]) => text.replace(joint, plain), said);
  if (!HAS_JOINT.test(sentence)) return [];
  const words = tag(sentence);
  const textOf = (some: readonly Word[]): string => sentence.slice(some[0]?.start ?? 0, some.at(-1)?.end ?? 0);
  const clauses: Clause[] = [];
  let start = 0;
  /** Words that the open clause takes over from the one before, or undefined where it cannot stand alone. */
  let inherited: string | undefined = "";
  const close = (end: number): void => {
    const own = words.slice(start, end);
    if (inherited === undefined) return;
    const text = `${inherited} ${textOf(own)}`.trim();
    clauses.push({
      text,
      lead: textOf(words.slice(0, start)),
      tail: textOf(words.slice(end)).replace(/^[^\p{L}\d]+/u, ""),
    });
  };
  for (const joint of jointsOf(words)) {
    const left = words.slice(start, joint.from);
    const right = words.slice(joint.to);
    const subject: readonly Word[] | undefined = inherited === "" ? sharedSubject(left, right, joint) : undefined;
    const isComment =
      (joint.word === "which" ||
        SUMMING_UP.test(
          right
            .slice(0, 4)
            .map(({ word }) => word)
            .join(" "),
        )) &&
      joint.pause !== "none" &&
      !right.some(({ word }, index) => word === "," && isVerb(right[index + 1]));
    // What a speaker says about the talk itself, as in "Let me be blunt, …", ends as surely as with a colon.
    const isWarmUp =
      joint.pause === "comma" &&
      !joint.word &&
      WARM_UP.has(left[0]?.word ?? "") &&
      isNoun(right.find(({ word }) => word !== "the"));
    const splits =
      joint.word === "which" || isComment
        ? isComment
        : opensClause(right, isWarmUp ? { ...joint, pause: "stop" } : joint);
    if (left.length === 0 || !(subject || (splits && endsClause(left, joint)))) continue;
    close(joint.from);
    // "In Canada, taxes rose and crime fell" is all about Canada.
    const setting = opensWithAdjunct(words) && !opensWithAdjunct(right) ? settingOf(words) : [];
    inherited = isComment || !setting ? undefined : textOf(subject ?? setting);
    start = joint.to;
  }
  if (start > 0) close(words.length);
  return [...clauses, ...aroundAside(sentence, words), ...aroundConcession(sentence), ...aroundDashes(sentence)];
}

/** The phrase that a sentence opens with, up to its comma. */
function settingOf(words: readonly Word[]): readonly Word[] | undefined {
  const comma = words.findIndex(({ word }) => word === ",");
  return comma > 0 && !words.slice(1, comma).some(isVerb) ? words.slice(0, comma + 1) : undefined;
}
