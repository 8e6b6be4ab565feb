/** A pattern for any of these space-separated alternatives, as a whole word. An underscore stands for a space. */
export function anyOf(list: string): string {
  return `\\b(?:${list.trim().split(/\s+/).join("|").replaceAll("_", " ")})\\b`;
}
