const BRITISH_ENDINGS: [RegExp, string][] = [
  [/(?<=\p{L}{3})our(?=s?$|ed$|ing$|ite|able|hood)/u, "or"],
  [/(?<=\p{L}{3})([iy])s(?=e[ds]?$|ing$|ations?$)/u, "$1z"],
  [/(?<=\p{L}{2}[tb])re(?=s?$)/u, "er"],
  [/(?<=\p{L}{3}e)ll(?=ed$|ing$|ers?$)/u, "l"],
];

/** One spelling for a word that is written with or without accents, in the British or the American way. It is for comparing only. */
export function plainSpelling(word: string): string {
  const bare = word.normalize("NFD").replace(/\p{M}/gu, "");
  return BRITISH_ENDINGS.reduce((spelled, [british, american]) => spelled.replace(british, american), bare);
}
