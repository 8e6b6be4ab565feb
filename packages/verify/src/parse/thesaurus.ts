import { NOUNS, OTHERS, SPELLINGS, VERBS } from "./thesaurus-entries.ts";

const groupsIn = (lines: string): string[][] =>
  lines
    .trim()
    .split("\n")
    .map((line) => line.trim().split(" "));
const SPELLING_GROUPS = groupsIn(SPELLINGS);
const GROUPS_OF = new Map<string, string[][]>();
for (const group of [...groupsIn(`${VERBS}${NOUNS}${OTHERS}`), ...SPELLING_GROUPS])
  for (const entry of group) GROUPS_OF.getOrInsert(entry, []).push(group);

/** The entries of several words, each as a list, the longest first. */
export const SET_PHRASES: readonly (readonly string[])[] = [...GROUPS_OF.keys()]
  .filter((entry) => entry.includes("_"))
  .map((entry) => entry.split("_"))
  .sort((a, b) => b.length - a.length);

export function areSynonyms(first: string, second: string): boolean {
  return GROUPS_OF.get(first)?.some((group) => group.includes(second)) ?? false;
}

export function areSpellings(first: string, second: string): boolean {
  return GROUPS_OF.get(first)?.some((group) => SPELLING_GROUPS.includes(group) && group.includes(second)) ?? false;
}
