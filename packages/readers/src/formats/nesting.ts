import { InputError } from "@claims/core";
import type { PageNode } from "./parse-page.ts";

/** Finding a page's article takes time that grows with the cube of its depth. */
export const DEEPEST = 128;
/** Tags that are left open need not nest, so counting them can only catch what is far too deep. */
const MOST_OPEN_TAGS = 5000;
const NEEDS_NO_CLOSING =
  /^(?:p|li|d[dt]|t[rdh]|option|br|hr|img|input|meta|link|source|wbr|col|area|param|track|embed)$/i;

function tooDeep(source: string): InputError {
  return new InputError(source, `nests its parts over ${DEEPEST} deep; copy its text into a plain file`);
}

/** Before parsing, which slows down with each open tag. */
export function checkMarkupNesting(markup: string, source: string): void {
  let open = 0;
  for (const [, closes, name = "", closesItself] of markup.matchAll(/<(\/?)([a-z][\w-]*)(?:\s[^<>]*?)?(\/?)>/gi)) {
    if (!closesItself && !NEEDS_NO_CLOSING.test(name)) open = Math.max(0, open + (closes ? -1 : 1));
    if (open > MOST_OPEN_TAGS) throw tooDeep(source);
  }
}

export function checkPageNesting(page: PageNode, source: string): void {
  let level = [page];
  for (let depth = 0; level.length > 0; depth++) {
    if (depth > DEEPEST + 1) throw tooDeep(source);
    level = level.flatMap((node) => node.childNodes.filter(({ localName }) => localName));
  }
}

export function checkDepth(depth: number, source: string): void {
  if (depth > DEEPEST) throw tooDeep(source);
}
