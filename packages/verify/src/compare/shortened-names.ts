import type { Parse, Term } from "../parse/parse.ts";
import { TITLES } from "../parse/word-classes.ts";
import { isCommonWord } from "../parse/wordnet.ts";
import type { Aligned } from "./roles.ts";

/** The unpaired words directly before a term, in its phrase. */
function unpairedBefore(term: Term, paired: ReadonlySet<Term>): Term[] {
  const before = term.phrase.terms.slice(0, term.phrase.terms.indexOf(term));
  return before.slice(before.findLastIndex((each) => paired.has(each)) + 1);
}

const isCapitalised = ({ text }: Term): boolean => /^\p{Lu}/u.test(text);

/** "West Virginia" and "the Dravonian Army" are not people with a first name to leave out. */
function isFirstName(first: Term, surname: Term, { terms }: Parse): boolean {
  const isWholeName = first.isName && !first.phrase.article && !terms[terms.indexOf(surname) + 1]?.isName;
  return isWholeName && first.text.length > 1 && !isCommonWord(first.word) && !isCommonWord(surname.word);
}

/** The titles and first names that one side has before a name, and the other leaves out. */
export function shortenedNames(aligned: Aligned, paired: ReadonlySet<Term>): Term[] {
  return aligned.pairs.flatMap((pair) => {
    if (!isCapitalised(pair.ours) || !isCapitalised(pair.theirs)) return [];
    const side = unpairedBefore(pair.ours, paired).length > 0 ? "ours" : "theirs";
    if (side === "ours" && unpairedBefore(pair.theirs, paired).length > 0) return [];
    const extra = unpairedBefore(pair[side], paired);
    const [first, ...more] = extra.filter(({ word }) => !TITLES.has(word));
    return !first || (more.length === 0 && isFirstName(first, pair[side], aligned[side])) ? extra : [];
  });
}
