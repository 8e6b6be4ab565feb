import {
  at,
  type Candidate,
  type ClaimToVerify,
  type Evidence,
  LONGEST_CLAIM,
  type Resource,
  type TaskOptions,
} from "@claims/core";
import { dot } from "@claims/embeddings";
import { Entailment } from "../entailment.ts";
import type { Judges } from "../judges.ts";
import type { Statement } from "../statements/statements-of.ts";
import { dependsOnSpeaker, isUnanchored } from "./anchors.ts";
import { plainClaim } from "./differences.ts";
import { withPlainAmounts } from "./quantities.ts";
import { FOUND_PASSAGE, GIVEN_EVIDENCE, relatePassage, withoutQuestions } from "./relate-passage.ts";

/** Judges claims on passages: a library's, or those that a claim brings. */
export class PassageJudge implements Resource {
  readonly #judges: Judges;
  readonly #entailment = new Entailment("evidence");

  constructor(judges: Judges) {
    this.#judges = judges;
  }

  /** A claim's own evidence, as a library would have found it. */
  async candidatesOf({ text, evidence = [] }: ClaimToVerify, options: TaskOptions): Promise<Candidate[]> {
    const given = evidence.filter(({ quote }) => quote.trim());
    if (given.length === 0) return [];
    const vectors = await (await this.#judges.encoder.get(options)).embed(
      [text, ...given.map(({ quote }) => quote)].map((each) => each.slice(0, LONGEST_CLAIM)),
    );
    return given.map((passage, index) => ({
      ...passage,
      kind: "passage",
      similarity: Math.max(0, Math.min(1, dot(at(vectors, 0), at(vectors, index + 1)))),
    }));
  }

  async relate(
    claim: ClaimToVerify,
    statements: readonly Statement[],
    passage: Candidate,
    options: TaskOptions,
  ): Promise<Evidence["relation"]> {
    const standard = claim.evidence ? GIVEN_EVIDENCE : FOUND_PASSAGE;
    if (passage.similarity < standard.similarity || claim.text.length + passage.quote.length > LONGEST_CLAIM)
      return "related";
    const plain = plainClaim(claim.text);
    const quote = withoutQuestions(passage.quote);
    // Evidence that comes with a claim is known to be about it. A library's passage cannot say who "they" or "we" are.
    const isUnclear =
      isUnanchored(plain) ||
      dependsOnSpeaker(plain) ||
      statements.some(({ doubt }) => doubt === "denied") ||
      statements[0]?.doubt;
    if (!quote || plain.endsWith("?") || (!claim.evidence && isUnclear)) return "related";
    const odds = await this.#entailment.judge([[withPlainAmounts(quote), withPlainAmounts(claim.text)]], options);
    return relatePassage(claim.text, { ...passage, quote }, at(odds, 0), standard);
  }

  dispose(): void {
    this.#entailment.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
