import { splitSentences } from "@claims/core/sentences";

const QUESTION = /\?["”']?$|^(?:Did|Does|Is|Are|Was|Were|Has|Have) /;

/** A question asserts nothing, yet the entailment model takes "Did X happen?" for a statement that it did. */
export function withoutQuestions(passage: string): string {
  const sentences = /\?|\b(?:Did|Does|Is|Are|Was|Were|Has|Have) /.test(passage)
    ? splitSentences(passage).map(({ start, end }) => passage.slice(start, end))
    : [passage];
  return sentences.filter((sentence) => !QUESTION.test(sentence)).join(" ");
}
