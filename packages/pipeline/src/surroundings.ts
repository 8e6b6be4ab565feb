import { blockOf, type Document, type Sentence, type Surroundings } from "@claims/core";
import { SENTENCES_AFTER, SENTENCES_BEFORE } from "@claims/verify/statements";

/** The sentences next to one, as far as its speaker goes on. A post has only its own. `earlier` came before the document. */
export function surroundingsOf(document: Document, sentence: Sentence, earlier: readonly Sentence[]): Surroundings {
  const block = blockOf(document, sentence);
  const isOwn = (other: Sentence): boolean =>
    other.speaker === sentence.speaker &&
    (block?.kind !== "post" || (other.start >= block.start && other.end <= block.end));
  const ownTexts = (nearestFirst: readonly Sentence[]): string[] => {
    const end = nearestFirst.findIndex((other) => !isOwn(other));
    return nearestFirst.slice(0, end < 0 ? undefined : end).map(({ text }) => text);
  };
  const { index } = sentence;
  const before = [...earlier, ...document.sentences.slice(Math.max(0, index - SENTENCES_BEFORE), index)];
  return {
    before: ownTexts(before.slice(-SENTENCES_BEFORE).reverse()).reverse(),
    after: ownTexts(document.sentences.slice(index + 1, index + 1 + SENTENCES_AFTER)),
  };
}
