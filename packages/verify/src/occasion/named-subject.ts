import { wordSet } from "../parse/any-of.ts";
import type { Parse, Phrase, Term } from "../parse/parse.ts";
import { FOUND_ABROAD, TITLES } from "../parse/word-classes.ts";
import { isCommonWord } from "../parse/wordnet.ts";
import { WHERE_WE_ARE } from "./anchors.ts";

/** With a bare "the", these could be any. */
const ANY_SUCH = wordSet(
  "bill law plan budget deal policy measure proposal project company party election court parliament senate union school hospital",
);
/** Names that are the same in every country. */
const PLACELESS = wordSet(
  "covid coronavirus christmas easter internet god gdp cpi vat co aids hiv ai democrat republican conservative liberal muslim christian jew jewish hindu sikh catholic protestant hispanic latino asian",
);

/** Bodies that many countries have, under a name made of ordinary words. */
const INSTITUTIONS = wordSet(
  "attorney general congress cabinet court bank party ministry department office council service police army navy force house assembly agency commission board bill act government union day games cup",
);

const OF_A_SUBSTANCE = wordSet("death case overdose use seizure infection");
/** Whoever holds one of these today may not have held it then. */
const OFFICES = wordSet(
  "ceo boss chief chief_executive chair chairman leader head incumbent premier king queen coach manager",
);

export function isProperName({ isName, text, time, figure, word, lemma, tag, phrase }: Term): boolean {
  const run = phrase.terms.filter((term) => term.isName && !TITLES.has(term.word));
  if (isName && run.length > 1 && !run.some((term) => INSTITUTIONS.has(term.word) || PLACELESS.has(term.word)))
    return true;
  // "Ukrainian refugees" may be in any country, unlike "the Ukrainian army".
  if (/(?:ian|can|ese|ish)$/.test(word) && phrase.article !== "the" && phrase.terms.at(-1)?.isName === false)
    return false;
  // The dictionary lacks many drugs and diseases.
  if (!isName && phrase.terms.some((term) => OF_A_SUBSTANCE.has(term.lemma))) return false;
  // A place may be called Bath or Turkey.
  if (isName && run.length === 1 && !phrase.article && phrase.link === "in")
    return !INSTITUTIONS.has(word) && !PLACELESS.has(word) && !ANY_SUCH.has(word);
  // The first word has a capital whatever it is, and the dictionary lacks some new plurals and gerunds.
  const mayOpenWithName =
    /^\p{Lu}/u.test(text) &&
    !time &&
    !figure &&
    word === lemma &&
    !word.endsWith("ing") &&
    /^(?:NOUN|PROPN|ADJ|X)$/.test(tag);
  const forms = [lemma, lemma.replace(/s$/, "")];
  return (
    (isName || mayOpenWithName) && !forms.some((form) => PLACELESS.has(form) || TITLES.has(form) || isCommonWord(form))
  );
}

/** Whether a statement says by name whom or where it is about. "Exports to China fell" does not. */
export function namesItsSubject({ phrases, text }: Parse): boolean {
  const verb = phrases.findIndex(({ isVerb }) => isVerb);
  const isNamed = (phrase: Phrase | undefined): boolean => phrase?.terms.some(isProperName) ?? false;
  const isAnyone = ({ article, terms: [only, ...more] }: Phrase, place: number): boolean => {
    const isBare =
      article === "the" &&
      more.length === 0 &&
      !(/^(?:of|in)$/.test(phrases[place + 1]?.link ?? "") && isNamed(phrases[place + 1]));
    return isBare && [TITLES, WHERE_WE_ARE, ANY_SUCH].some((words) => words.has(only?.word ?? ""));
  };
  const isOffice = ({ terms }: Phrase): boolean =>
    [TITLES, OFFICES].some((words) => words.has(terms.at(-1)?.lemma ?? ""));
  const isLocal = phrases.some(({ terms }) => terms.some(({ word }) => word === "local" || word === "nearby"));
  if (verb < 0 || isLocal || phrases.some(isAnyone) || phrases.slice(0, verb).some(isOffice)) return false;
  if (phrases.slice(0, verb).some((phrase) => /^(?:|in|at|of|across)$/.test(phrase.link) && isNamed(phrase)))
    return true;
  if (phrases.slice(0, verb).some(({ terms }) => terms.some(({ lemma }) => FOUND_ABROAD.has(lemma)))) return false;
  const isOwner = ({ link, terms }: Phrase): boolean =>
    !link && terms.some((term) => isProperName(term) && /^['’]s/.test(text.slice(term.end)));
  // "A flood struck Ormeau" has no subject to name.
  const links =
    phrases[0]?.article === "a" && phrases[0].terms.length === 1 ? /^(?:|in|at|across)$/ : /^(?:in|at|across)$/;
  return phrases.slice(verb).some((phrase) => (links.test(phrase.link) && isNamed(phrase)) || isOwner(phrase));
}
