import { contentWords, type Document, pointsBack, type Sentence } from "@claims/core";
import type { IncomingRecord } from "./incoming.ts";

export type Origin = Pick<IncomingRecord["entry"], "publisher" | "url" | "title" | "date">;

/**
 * A reference document as quotable passages: each sentence, after the one before it where it points back to that.
 * Words that recur are kept where they first stand.
 */
export function passages(
  document: Document,
  origin: Origin,
  withheld: ReadonlySet<Sentence> = new Set(),
): IncomingRecord[] {
  const { text, sentences } = document;
  const quoted = new Set<string>();
  return sentences.flatMap((sentence, index) => {
    const first = (pointsBack(sentence.text) ? sentences[index - 1] : undefined) ?? sentence;
    if (withheld.has(sentence) || withheld.has(first) || contentWords(sentence.text).length < 2) return [];
    const quote = text.slice(first.start, sentence.end).replace(/\s+/g, " ");
    const date = sentence.date ?? origin.date ?? document.date ?? undefined;
    if (quoted.has(`${date} ${quote}`)) return [];
    quoted.add(`${date} ${quote}`);
    return [{ entry: { kind: "passage", quote, ...origin, date, page: first.page ?? undefined } }];
  });
}
