import {
  at,
  type Candidate,
  type ClaimToVerify,
  type Evidence,
  type EvidenceSource,
  LONGEST_CLAIM,
  type Match,
  mapAhead,
  OnDemand,
  type TaskOptions,
  type Verdict,
  type Verifier,
} from "@claims/core";
import { dot } from "@claims/embeddings";
import { loadEncoder, MINILM } from "@claims/embeddings/encoder";
import { Entailment } from "./entailment.ts";
import { dependsOnSpeaker, isUnanchored } from "./passages/anchors.ts";
import { plainClaim, stems } from "./passages/differences.ts";
import { withPlainAmounts } from "./passages/quantities.ts";
import { FOUND_PASSAGE, GIVEN_EVIDENCE, relatePassage, withoutQuestions } from "./passages/relate-passage.ts";
import { ratingLabel } from "./rating-label.ts";
import { relateFactCheck, wordingsOf } from "./relate-fact-check.ts";
import { statementsOf } from "./statements/statements-of.ts";
import { type Finding, verdictFrom } from "./verdict-from.ts";

export interface MatchOptions extends TaskOptions {
  /** List this many matches whatever their score. By default, only those worth reading. */
  top?: number;
}

const CANDIDATES = 8;
/** Claims are judged this many at a time, so that the models get full batches. */
const CLAIMS_AHEAD = 256;
const WORTH_READING = { similarity: 0.6, sharedWords: 2 };

function isWorthReading(claim: string, { quote, title, similarity }: Candidate): boolean {
  if (similarity < WORTH_READING.similarity) return false;
  const theirs = new Set(stems(`${quote} ${title ?? ""}`));
  return new Set(stems(claim).filter((stem) => theirs.has(stem))).size >= WORTH_READING.sharedWords;
}

function finding(claim: string, candidate: Candidate, relation: Evidence["relation"]): Finding {
  const { id, quote, similarity: score, rating = null, publisher = null, url = null, date = null } = candidate;
  return {
    evidence: {
      id,
      relation,
      score,
      quote,
      rating,
      publisher,
      url,
      date,
      ...(candidate.claimant && { claimant: candidate.claimant }),
    },
    label:
      relation === "same"
        ? ratingLabel(candidate)
        : relation === "supports"
          ? "true"
          : relation === "refutes"
            ? "false"
            : undefined,
    isRelevant: relation !== "related" || isWorthReading(claim, candidate),
  };
}

/**
 * Relays a publisher's rating of the same claim, or judges a claim on a quoted passage, and otherwise leaves it unverified.
 * Models are loaded when first needed. Disposing of it disposes of its library too.
 */
export class DefaultVerifier implements Verifier {
  readonly name = "default";
  readonly #library: (EvidenceSource & { dispose?(): void }) | undefined;
  readonly #sameness = new Entailment("sameness");
  readonly #evidence = new Entailment("evidence");
  readonly #encoder = new OnDemand((options) => loadEncoder(MINILM, options));

  /** Without a library, claims must bring their own evidence. */
  constructor(library?: EvidenceSource & { dispose?(): void }) {
    this.#library = library;
  }

  async #ownEvidence({ text, evidence = [] }: ClaimToVerify, options: TaskOptions): Promise<Candidate[]> {
    const given = evidence.filter(({ quote }) => quote.trim());
    if (given.length === 0) return [];
    const vectors = await (await this.#encoder.get(options)).embed(
      [text, ...given.map(({ quote }) => quote)].map((each) => each.slice(0, LONGEST_CLAIM)),
    );
    return given.map((passage, index) => ({
      ...passage,
      kind: "passage",
      similarity: Math.max(0, Math.min(1, dot(at(vectors, 0), at(vectors, index + 1)))),
    }));
  }

  async #relatePassage(claim: ClaimToVerify, passage: Candidate, options: TaskOptions): Promise<Evidence["relation"]> {
    const standard = claim.evidence ? GIVEN_EVIDENCE : FOUND_PASSAGE;
    if (passage.similarity < standard.similarity || claim.text.length + passage.quote.length > LONGEST_CLAIM)
      return "related";
    // Evidence that comes with a claim is known to be about it. A library's passage cannot say who "they" or "we" are.
    const [plain, quote] = [plainClaim(claim.text), withoutQuestions(passage.quote)];
    if (!quote || plain.endsWith("?") || (!claim.evidence && (isUnanchored(plain) || dependsOnSpeaker(plain))))
      return "related";
    const odds = await this.#evidence.judge([[withPlainAmounts(quote), withPlainAmounts(claim.text)]], options);
    return relatePassage(claim.text, { ...passage, quote }, at(odds, 0), standard);
  }

  #findings(claim: ClaimToVerify, candidates: Candidate[], options: TaskOptions): Promise<Finding[]> {
    const isComparable = claim.text.length <= 2 * LONGEST_CLAIM && candidates.some(({ kind }) => kind === "fact-check");
    const worded = isComparable && { ...claim, ...wordingsOf(claim.text) };
    const relate = (candidate: Candidate): Promise<Evidence["relation"]> | "related" => {
      if (candidate.kind === "passage") return this.#relatePassage(claim, candidate, options);
      return worded ? relateFactCheck(worded, candidate, this.#sameness, options) : "related";
    };
    return Promise.all(candidates.map(async (candidate) => finding(claim.text, candidate, await relate(candidate))));
  }

  async #match(
    claims: readonly ClaimToVerify[],
    { top, signal, onProgress }: MatchOptions,
    roughly: boolean,
  ): Promise<Match[]> {
    const toLookUp = claims.filter(({ evidence }) => !evidence);
    const contexts = toLookUp.map((claim) => ({ ...claim, statements: statementsOf(claim).map(({ text }) => text) }));
    const found =
      (await this.#library?.search(
        toLookUp.map(({ text }) => text),
        Math.max(top ?? 0, CANDIDATES),
        { signal, onProgress, roughly, contexts },
      )) ?? [];
    // Within one claim, only a model's first download takes long enough to report.
    const eachClaim: TaskOptions = {
      signal,
      onProgress: (progress) => progress.unit === "bytes" && onProgress?.(progress),
    };
    let next = 0;
    const judged = mapAhead(claims, CLAIMS_AHEAD, async (claim): Promise<Match> => {
      signal?.throwIfAborted();
      const candidates = claim.evidence ? await this.#ownEvidence(claim, eachClaim) : (found[next++] ?? []);
      const findings = await this.#findings(claim, candidates, eachClaim);
      const listed = top ? findings.slice(0, top) : findings.filter(({ isRelevant }) => isRelevant);
      return { claim: claim.text, matches: listed.map(({ evidence }) => evidence), verdict: verdictFrom(findings) };
    });
    const matches: Match[] = [];
    for await (const match of judged) {
      signal?.throwIfAborted();
      matches.push(match);
      onProgress?.({ task: "Verifying", done: matches.length, total: claims.length, unit: "claims" });
    }
    return matches;
  }

  /** For each claim, what the library holds on it and the verdict that follows. */
  match(claims: readonly ClaimToVerify[], options: MatchOptions = {}): Promise<Match[]> {
    return this.#match(claims, options, false);
  }

  async verify(claims: readonly ClaimToVerify[], options: TaskOptions = {}): Promise<Verdict[]> {
    return (await this.#match(claims, options, true)).map(({ verdict }) => verdict);
  }

  dispose(): void {
    this.#library?.dispose?.();
    this.#sameness.dispose();
    this.#evidence.dispose();
    this.#encoder.dispose();
  }

  [Symbol.dispose](): void {
    this.dispose();
  }
}
