/** A text up to its case, quotation marks, white space and closing full stop. */
function spelling(text: string): string {
  return text
    .toLowerCase()
    .replace(/["“”„«»]|(?<!\p{L})['‘’]|['‘’](?!\p{L})/gu, "")
    .replaceAll("’", "'")
    .replace(/\s+/g, " ")
    .trim()
    .replace(/ ?[.!]$/, "");
}

export function isEqualText(first: string, second: string): boolean {
  return spelling(first) === spelling(second);
}
