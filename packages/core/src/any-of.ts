/** A pattern for any of these space-separated alternatives. */
export function anyOf(list: string): string {
  return `(?:${list.trim().split(/\s+/).join("|")})`;
}
