/** One line that a terminal shows as it is: no escape sequences, and no marks that reorder text. */
export function printable(text: string): string {
  return text
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ")
    .replace(/\s+/g, " ")
    .trim();
}
