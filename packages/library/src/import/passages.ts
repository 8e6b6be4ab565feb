import { contentWords, type Document, pointsBack } from "@claims/core";
import type { IncomingRecord } from "./incoming.ts";

type Origin = Pick<IncomingRecord["entry"], "publisher" | "url" | "title" | "date">;

/** A reference document as quotable passages: each sentence, after the one before it where it points back to that. */
export function passages({ text, sentences }: Document, origin: Origin): IncomingRecord[] {
  return sentences.flatMap((sentence, index) => {
    const start = (pointsBack(sentence.text) ? sentences[index - 1] : undefined)?.start ?? sentence.start;
    const quote = text.slice(start, sentence.end).replace(/\s+/g, " ");
    return contentWords(sentence.text).length < 2 ? [] : [{ entry: { kind: "passage", quote, ...origin } }];
  });
}
