import { at } from "@claims/core";
import { followsFigure, type Parse, type Term } from "../parse/parse.ts";
import { isVerb } from "../parse/tag.ts";
import { areSpellings } from "../parse/thesaurus.ts";

/** A word of ours and its counterpart. */
export interface Pair {
  ours: Term;
  theirs: Term;
  /** `spelling` is the same thing written otherwise, such as "9%" for "nine percent". */
  by: "word" | "spelling" | "synonym";
}

/** Whether two different words may stand for each other. */
export type SynonymTest = (first: Term, second: Term) => boolean;

const PRONOUN_FORMS = new Map(
  Object.entries({
    me: "i",
    my: "i",
    us: "we",
    our: "we",
    him: "he",
    his: "he",
    her: "she",
    its: "it",
    them: "they",
    their: "they",
    your: "you",
  }),
);

/** Megabytes and megabits differ in nothing but case. Text all in one case says nothing of it. */
function isOtherUnit(first: Term, second: Term): boolean {
  return (
    first.text !== second.text &&
    followsFigure(first) &&
    [first, second].some(({ text }) => /^(?:m[A-Z]|[KMGT]b)/.test(text))
  );
}

function isSameWord(first: Term, second: Term): boolean {
  if (first.time?.period && second.time?.period) return first.time.period === second.time.period;
  if (first.lemma.includes("_") || second.lemma.includes("_")) return first.lemma === second.lemma;
  if (first.word === second.word && (first.lemma === second.lemma || first.tag !== "X"))
    return !isOtherUnit(first, second);
  const [own, other] = [first, second].map(({ word, lemma }) => PRONOUN_FORMS.get(word) ?? lemma);
  // "Adams" is not "Adam", though "Rents" at the start of a sentence is "rents".
  return own === other && (!(first.isName || second.isName) || isVerb(first) || isVerb(second));
}

/** The longest run of words that both have and that is not yet paired (greedy string tiling; Wise 1993). */
function longestRun(
  isSame: readonly (readonly boolean[])[],
  freeOurs: Set<number>,
  freeTheirs: Set<number>,
): [number, number, number] {
  let best: [number, number, number] = [0, 0, 0];
  for (const own of freeOurs) {
    for (const other of freeTheirs) {
      let length = 0;
      while (freeOurs.has(own + length) && freeTheirs.has(other + length) && isSame[own + length]?.[other + length])
        length++;
      const isNearer = length === best[2] && Math.abs(own - other) < Math.abs(best[0] - best[1]);
      if (length > best[2] || (length > 0 && isNearer)) best = [own, other, length];
    }
  }
  return best;
}

/** Pairs each word with at most one of the other's: equal words first, in the longest runs, and then synonyms. In our order. */
export function align(ours: Parse, theirs: Parse, mayStandFor: SynonymTest): Pair[] {
  const freeOurs = new Set(ours.terms.keys());
  const freeTheirs = new Set(theirs.terms.keys());
  const pairs: Pair[] = [];
  const isSpelling: SynonymTest = (first, second) =>
    areSpellings(first.lemma, second.lemma) || (first.word !== second.word && first.spelling === second.spelling);
  for (const test of [isSameWord, isSpelling, mayStandFor]) {
    const isSame = ours.terms.map((own, row) =>
      theirs.terms.map((other, column) => freeOurs.has(row) && freeTheirs.has(column) && test(own, other)),
    );
    for (;;) {
      const [row, column, length] = longestRun(isSame, freeOurs, freeTheirs);
      if (length === 0) break;
      for (let step = 0; step < length; step++) {
        const own = at(ours.terms, row + step);
        const other = at(theirs.terms, column + step);
        const isRespelled = test === isSpelling || own.figure || own.time;
        pairs[row + step] = {
          ours: own,
          theirs: other,
          by: test === mayStandFor ? "synonym" : isRespelled ? "spelling" : "word",
        };
        freeOurs.delete(row + step);
        freeTheirs.delete(column + step);
      }
    }
  }
  return pairs.filter(Boolean);
}
