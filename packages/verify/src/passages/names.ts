import { contentWords, words } from "@claims/core";

const TITLES = new Set(
  "mr mrs ms dr sen senator rep representative gov governor president vice mayor secretary speaker former candidate judge justice prime minister".split(
    " ",
  ),
);
/** With one of these before it, a place is another place. */
const PLACE_PREFIX = /^(?:north|south|east|west|central|new|upper|lower)(?:ern)?$/;
const CAPITALISED_RUN = /\p{Lu}[\p{L}\d'-]*(?: \p{Lu}[\p{L}\d'-]*)*/gu;

/** One spelling for the country that goes by most names in the fact-checks, and none of the dots in other initials. */
export function withPlainNames(text: string): string {
  return text
    .replace(/\b(?:\p{Lu}\.){2,}/gu, (initials) => initials.replaceAll(".", ""))
    .replace(/(?<!(?:North|South|Central|Latin) )\b(?:United States(?: of America)?|USA?|America)\b/g, "America")
    .replace(/ \p{Lu}\.(?= \p{Lu})/gu, "");
}

export function nameWord(word: string): string {
  return word.replace(/'?s$/, "");
}

/** The capitalised runs of a text, as lower-cased words. A sentence's first word is marked, as it may be no name at all. */
function capitalisedRuns(text: string): { words: string[]; mayBeCommon: boolean }[] {
  return [...text.matchAll(CAPITALISED_RUN)].flatMap((match) => {
    const own = contentWords(match[0])
      .map(nameWord)
      .filter((word) => !TITLES.has(word));
    const opensSentence = /(?:^|[.!?:"] ?)$/.test(text.slice(Math.max(0, match.index - 2), match.index));
    const mayBeCommon = opensSentence && words(match[0]).length === 1 && !/^.+\p{Lu}/u.test(match[0]);
    return own.length > 0 ? [{ words: own, mayBeCommon }] : [];
  });
}

/** The names in a text. A lone capitalised word that opens a sentence is left out. */
export function names(text: string): string[][] {
  return capitalisedRuns(text).flatMap((run) => (run.mayBeCommon ? [] : [run.words]));
}

/** The text's first word, where only its place in the sentence may have given it a capital. */
export function openingWord(text: string): string | undefined {
  return capitalisedRuns(text).find(({ mayBeCommon }) => mayBeCommon)?.words[0];
}

/** The names in `text` that `other` lacks. "Obama" stands for "Barack Obama", but not "Virginia" for "West Virginia". */
export function missingNames(text: string, other: string): string[][] {
  const otherWords = new Set(words(other).map(nameWord));
  const otherRuns = capitalisedRuns(other).map((run) => run.words);
  return names(text).filter((name) => {
    if (name.every((word) => otherWords.has(word))) return false;
    const isPersonal = name.length <= 3 && !name.some((word) => PLACE_PREFIX.test(word));
    return !(isPersonal && otherRuns.some((run) => run.length === 1 && run[0] === name.at(-1)));
  });
}

/** Whether two texts are the same but for which name stands where. */
export function exchangesNames(first: string, second: string): boolean {
  const frame = (text: string): string => words(text.replace(CAPITALISED_RUN, "X")).join();
  const surnames = (text: string): string =>
    capitalisedRuns(text)
      .map((run) => run.words.at(-1))
      .join();
  return frame(first) === frame(second) && surnames(first) !== surnames(second);
}
