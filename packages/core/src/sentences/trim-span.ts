import type { Span } from "../document.ts";

/** The span without white space at either end. It is empty when it holds nothing else. */
export function trimSpan(text: string, { start, end }: Span): Span {
  const trimmedAtStart = text.slice(start, end).trimStart();
  const first = end - trimmedAtStart.length;
  return { start: first, end: first + trimmedAtStart.trimEnd().length };
}
