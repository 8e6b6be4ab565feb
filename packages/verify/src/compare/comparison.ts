import { type Difference, sum } from "@claims/core";
import { followsFigure, isNegation, type Parse, type Phrase, type Term } from "../parse/parse.ts";
import { isNoun, isVerb, type Word } from "../parse/tag.ts";
import { POSSESSIVES, PUNCTUATION } from "../parse/word-classes.ts";
import { align, type Pair, type SynonymTest } from "./align.ts";
import { describeDifferences } from "./describe-differences.ts";
import { isEqualText } from "./equal-text.ts";
import { type Aligned, linksAgree, misplaced } from "./roles.ts";
import { shortenedNames } from "./shortened-names.ts";

/** A statement beside a checked claim: what agrees and what differs. It can rule out that they are the same, and never show it. */
export interface Comparison extends Aligned {
  /** From 0 to 1: the share of the two's words that have a counterpart. */
  closeness: number;
  /** From 0 to 1: the share of their words that have one in ours. */
  coverage: number;
  /** Empty where every word that carries meaning has its counterpart, in the same role. */
  differences: Difference[];
  /** Whether the two differ in nothing but a negation. */
  isOpposite: boolean;
  /** Whether they agree only through a synonym or a restatement. */
  isReworded: boolean;
}

export interface Leeway {
  mayStandFor?: SynonymTest;
  /** Lets "Ortiz" stand for "Mayor Elena Ortiz", as it does in one person's mouth. */
  allowsShortNames?: boolean;
}

/** In words. Aligning takes time that grows with the cube of this. */
const MOST_TERMS = 120;

/** "In office" is not "in the office". */
const BARE_INSTITUTIONS = /^(?:office|prison|jail|school|college|hospital|court|church|government|power)$/;

const isPlural = ({ word, lemma }: Term): boolean =>
  (word.endsWith("s") && !lemma.endsWith(word)) || /(?:men|^people|^staff|^children|^feet|^teeth|^mice)$/.test(word);
const isHead = (term: Term): boolean => isNoun(term) && term.phrase.terms.findLast(isNoun) === term;
const isCounted = ({ phrase }: Term): boolean => phrase.terms.some(({ figure }) => figure);

/** Whether two counterparts differ in voice, aspect, number or article. */
function isInflectedOtherwise({ ours, theirs }: Pair, isGeneral: boolean): boolean {
  if (isVerb(ours) && isVerb(theirs) && ours.phrase.isVerb && theirs.phrase.isVerb) {
    const isOtherAspect = ours.word.endsWith("ing") !== theirs.word.endsWith("ing");
    return isOtherAspect || Boolean(ours.phrase.isPassive) !== Boolean(theirs.phrase.isPassive);
  }
  if (ours.phrase.isPassive !== theirs.phrase.isPassive && (isVerb(ours) || isVerb(theirs)))
    return Boolean(ours.phrase.isPassive || theirs.phrase.isPassive);
  if (isVerb(ours) !== isVerb(theirs))
    return ours.word !== theirs.word && !(ours.word.endsWith("s") && theirs.word.endsWith("s"));
  if (!isHead(ours) || !isHead(theirs) || ours.time) return false;
  const articles = [ours.phrase.article, theirs.phrase.article];
  const isOtherNumber =
    ours.word !== theirs.word && isPlural(ours) !== isPlural(theirs) && !isGeneral && !isCounted(ours);
  const isOtherPlace =
    BARE_INSTITUTIONS.test(ours.word) && ours.phrase.terms.length === 1 && articles[0] !== articles[1];
  return isOtherNumber || isOtherPlace || (articles.includes("a") && articles.includes("the"));
}

/** "An octopus has three hearts" is "Octopuses have three hearts". */
function isOfAKind(pair: Pair, aligned: Aligned): boolean {
  return (["ours", "theirs"] as const).every((side) => {
    const { phrase } = pair[side];
    const isBare = phrase.terms.every((term) => isNoun(term) || term.tag === "ADJ") && phrase.article !== "the";
    return (
      isBare &&
      !aligned[side].terms.some(({ isName }) => isName) &&
      phrase === aligned[side].phrases[0] &&
      aligned[side].tenses.join() === "present" &&
      !aligned[side].words.some(({ word }) => word.endsWith("ing"))
    );
  });
}

const isSpoken = ({ word }: Word): boolean => !PUNCTUATION.has(word);

function tensesAgree({ ours, theirs, pairs }: Aligned): boolean {
  // "Has been mayor for years" goes on, and "was mayor for years" is over.
  const isPerfect = ({ words }: Parse): boolean => words.some(({ word }) => word === "has" || word === "have");
  if (
    ours.phrases.some(({ link }) => link === "for" || link === "since") &&
    isPerfect(ours) !== isPerfect(theirs) &&
    ours.tenses.includes("past") &&
    ours.terms.some(({ lemma }) => /^(?:year|month|week|day|decade)$/.test(lemma))
  )
    return false;
  // Where no auxiliary and no ending differs, a difference in tense is the tagger's.
  const [own, other] = [ours, theirs].map(({ words }) =>
    words
      .filter(({ tag }) => tag === "AUX")
      .map(({ word }) => word)
      .join(),
  );
  if (
    own === other &&
    pairs.every((pair) => pair.ours.word === pair.theirs.word || !(isVerb(pair.ours) || isVerb(pair.theirs)))
  )
    return true;
  return ours.tenses.length === 0 || theirs.tenses.length === 0 || ours.tenses.join() === theirs.tenses.join();
}

/** A name or a figure says more about which claim this is than another word does. */
const weightOf = ({ isName, figure, tag }: Term): number =>
  isName || figure ? 1.5 : /^(?:PRON|DET|AUX|ADV|CCONJ|SCONJ)$/.test(tag) ? 0.4 : 1;

/** Prepositions with no word of their own, as in "voted for, and…". */
const looseLinks = ({ phrases }: Parse): string =>
  phrases.flatMap(({ link, terms }: Phrase) => (terms.length === 0 ? link : [])).join("");

/** The "its" of "declared its independence", where the other side has the bare noun. */
function idlePossessives({ pairs }: Aligned, paired: ReadonlySet<Term>): Term[] {
  const ownerOf = ({ phrase: { terms } }: Term): Term | undefined => terms.find((term) => POSSESSIVES.has(term.word));
  return pairs.flatMap(({ ours, theirs }) => {
    const owners = [ours, theirs].flatMap((term) => ownerOf(term) ?? []);
    const isBare = !ours.phrase.article && !theirs.phrase.article;
    return isBare && owners.length === 1
      ? owners.filter((owner) => /^(?:its|their)$/.test(owner.word) && !paired.has(owner))
      : [];
  });
}

export function compare(
  ours: Parse,
  theirs: Parse,
  { mayStandFor = () => false, allowsShortNames }: Leeway = {},
): Comparison {
  const isTooLong = Math.max(ours.terms.length, theirs.terms.length) > MOST_TERMS;
  const pairs = isTooLong ? [] : align(ours, theirs, mayStandFor);
  const aligned = { ours, theirs, pairs };
  const paired = new Set(pairs.flatMap((pair) => [pair.ours, pair.theirs]));
  const excused = new Set([
    ...(allowsShortNames ? shortenedNames(aligned, paired) : []),
    ...idlePossessives(aligned, paired),
  ]);
  const all = [...ours.terms, ...theirs.terms];
  // Case alone can make the tagger read equal texts differently. They can differ only in what "last year" is, or in a unit.
  const isEqual = isEqualText(ours.text, theirs.text);
  const mayDiffer = (term: Term): boolean => !isEqual || (!isTooLong && (term.time?.isRelative || followsFigure(term)));
  const unpaired = all.filter((term) => !paired.has(term) && !excused.has(term) && mayDiffer(term));
  const isSameRun =
    ours.words
      .filter(isSpoken)
      .map(({ word }) => word)
      .join() ===
    theirs.words
      .filter(isSpoken)
      .map(({ word }) => word)
      .join();
  const compared = isEqual || isSameRun ? [] : pairs;
  const share = (terms: Term[]): number =>
    sum(terms.filter((term) => !unpaired.includes(term)).map(weightOf)) / (sum(terms.map(weightOf)) || 1);
  const isGeneral = pairs.some(
    ({ ours, theirs }) => ours.word === "no" || (ours.word !== theirs.word && /^(?:all|every|each)/.test(ours.lemma)),
  );
  const relinked = compared.filter((pair) => !linksAgree(pair, aligned));
  const isTenseAlike = compared.length === 0 || tensesAgree(aligned);
  const inflected = compared.filter((pair) => isInflectedOtherwise(pair, isGeneral || isOfAKind(pair, aligned)));
  // Between sentences that share only some words, their order says nothing.
  const moved = compared.length > 0 && unpaired.length <= 2 ? misplaced(aligned) : [];
  const isRestAlike = relinked.length + inflected.length + moved.length === 0 && isTenseAlike;
  const differences = describeDifferences(aligned, { unpaired, relinked, inflected, moved, isTenseAlike });
  if (!isEqual && differences.length === 0 && (pairs.length === 0 || looseLinks(ours) !== looseLinks(theirs)))
    differences.push({ kind: "wording", ours: ours.text, theirs: theirs.text });
  return {
    ...aligned,
    closeness: share(all),
    coverage: share(theirs.terms),
    differences,
    isReworded: pairs.some(({ by }) => by === "synonym"),
    isOpposite: isRestAlike && unpaired.length === 1 && unpaired.every(isNegation),
  };
}
