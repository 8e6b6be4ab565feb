import { anyOf as alternatives } from "@claims/core";

/** A pattern for any of these space-separated alternatives, as a whole word. An underscore stands for a space. */
export function anyOf(list: string): string {
  return `\\b${alternatives(list).replaceAll("_", " ")}\\b`;
}

/** These space-separated words, to look one up in. */
export function wordSet(list: string): ReadonlySet<string> {
  return new Set(list.trim().split(/\s+/));
}

/** A pattern in which an apostrophe may be straight or curly. */
export function speechPattern(source: string, flags = "i"): RegExp {
  return new RegExp(source.replaceAll("'", "['’]"), flags);
}
