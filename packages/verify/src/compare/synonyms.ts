import type { Term } from "../parse/parse.ts";
import { areSynonyms } from "../parse/thesaurus.ts";
import { sensesOf, type WordClass } from "../parse/wordnet.ts";

/** Among nouns and verbs, WordNet joins terms that fact-checkers keep apart: family and household, accuse and charge. */
const CLASSES: Record<string, WordClass> = { ADJ: "adj", ADV: "adv" };
/** Rare senses join words that no reader would swap. */
const COMMON_SENSES = 2;

function shareSense(first: Term, second: Term): boolean {
  const wordClass = first.tag === second.tag ? CLASSES[first.tag] : undefined;
  if (!wordClass) return false;
  const theirs = sensesOf(second.lemma, wordClass).slice(0, COMMON_SENSES);
  return sensesOf(first.lemma, wordClass)
    .slice(0, COMMON_SENSES)
    .some((sense) => theirs.includes(sense));
}

/** Whether two words can mean the same. Only the entailment model can say that they do here. */
export function mayBeSynonyms(first: Term, second: Term): boolean {
  if ([first, second].some(({ figure, time, isName }) => figure || time || isName)) return false;
  return areSynonyms(first.lemma, second.lemma) || shareSense(first, second);
}
