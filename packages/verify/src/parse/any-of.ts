import { anyOf as alternatives } from "@claims/core";

/** A pattern for any of these space-separated alternatives, as a whole word. An underscore stands for a space. */
export function anyOf(list: string): string {
  return `\\b${alternatives(list).replaceAll("_", " ")}\\b`;
}

/** These space-separated words, to look one up in. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}
