import { at, countEach } from "./arrays.ts";

export const HONORIFIC: string =
  "(?:mrs?|ms|mx|miss|dr|prof|rev|gov|sen|rep|gen|lt|col|sgt|capt|sec|atty|governor|senator|president|mayor|justice|judge|sir|dame|hon|right hon|rt\\.? hon|cllr|councillor|chairman|chairwoman|secretary|representative|congressman|congresswoman|ambassador)";
const HONORIFICS = new RegExp(`^(?:${HONORIFIC}\\.? +)+(?=\\p{L})`, "iu");

function bareName(name: string): string {
  return name.replace(HONORIFICS, "").replace(/\s+/g, " ");
}

/** Equal for "MR. SMITH" and "Smith". */
export function speakerKey(name: string): string {
  return bareName(name).toUpperCase();
}

function commonest(names: string[]): string {
  return at(
    [...countEach(names)].sort((a, b) => b[1] - a[1]),
    0,
  )[0];
}

/**
 * One name for each person, from the ways that a transcript labels them: "DR. MIA CHEN" becomes "CHEN" where that label
 * is used too. People who share a surname stay apart.
 */
export function unifySpeakerNames(names: readonly string[]): Map<string, string> {
  const unified = new Map<string, string>();
  const bySurname = Map.groupBy(names, (name) => at(speakerKey(name).split(" ").reverse(), 0));
  for (const [surname, family] of bySurname) {
    const byKey = Map.groupBy(family, speakerKey);
    const isOnePerson = byKey.has(surname) && byKey.size <= 2;
    const isCouple =
      family.some((name) => /^mr\b/i.test(name)) && family.some((name) => /^(?:mrs|ms|miss)\b/i.test(name));
    for (const [key, spellings] of byKey) {
      const shown = commonest((byKey.get(isOnePerson ? surname : key) ?? spellings).map(bareName));
      for (const name of spellings) unified.set(name, isCouple ? name : shown);
    }
  }
  return unified;
}
