/** A text with a capital at its start. A unit or a brand, such as "mRNA", keeps its small letter. */
export function withCapital(text: string): string {
  return text.replace(/^\p{Ll}(?!\S*\p{Lu})/u, (first) => first.toUpperCase());
}
