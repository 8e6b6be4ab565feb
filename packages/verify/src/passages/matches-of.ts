/** All matches of a global pattern. `matchAll` copies its pattern, which costs far more than finding that there is none. */
export function matchesOf(text: string, pattern: RegExp): RegExpExecArray[] {
  return text.search(pattern) < 0 ? [] : [...text.matchAll(pattern)];
}
