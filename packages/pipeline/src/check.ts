import {
  at,
  bestFirst,
  type Claim,
  type Detector,
  type Document,
  pointsBack,
  type Report,
  type ScoredSentence,
  type TaskOptions,
  UsageError,
  unverified,
  type Verifier,
} from "@claims/core";
import { documentFromText } from "@claims/readers";
import { loadDetector } from "./detectors.ts";

export interface CheckOptions extends TaskOptions {
  /** By name, or one from `loadDetector` to use for many documents. */
  detector?: Detector | string;
  /** From `loadVerifier`. Without one, every claim is unverified. */
  verifier?: Verifier;
  /** Who is speaking, where the text does not say. */
  speaker?: string;
  /** When it was said, as YYYY-MM-DD. */
  date?: string;
  /** List the best this many sentences, whatever their score. */
  top?: number;
  /** List every sentence. */
  all?: boolean;
  /** Give each listed sentence its `reasons`. This scores it again once for every word. */
  explain?: boolean;
  /** Add an `outline`: every sentence with its score, and with its attention where the detector has any. */
  outline?: boolean;
}

async function outlineOf(
  document: Document,
  scores: number[],
  detector: Detector,
  options: CheckOptions,
): Promise<ScoredSentence[]> {
  const attention = await detector.attention?.(document, { signal: options.signal });
  return document.sentences.map(({ index, start, end, speaker, date, time, page }) => ({
    ...{ index, start, end, speaker: speaker ?? options.speaker ?? null, date, time, page },
    checkWorthiness: at(scores, index),
    ...(attention?.[index] && { attention: attention[index] }),
  }));
}

/** Ranks a text's sentences by how much they deserve a fact-check. By default it lists the check-worthy ones. */
export async function check(input: Document | string, options: CheckOptions = {}): Promise<Report> {
  const { detector, verifier, top, all, explain, speaker, date, signal, onProgress } = options;
  if (top !== undefined && !(Number.isInteger(top) && top > 0))
    throw new UsageError(`top takes a whole number from 1 up, not ${top}`);
  if (typeof detector !== "object") {
    using loaded = await loadDetector(detector, { signal, onProgress });
    return await check(input, { ...options, detector: loaded });
  }
  if (explain && !detector.explain)
    throw new UsageError(`the ${detector.name} detector cannot explain; choose accurate or fast`);
  signal?.throwIfAborted();
  const document = typeof input === "string" ? documentFromText(input) : input;
  const { source, headline, text, sentences } = document;
  const { name, version, threshold } = detector;
  const scores = await detector.score(document, { signal, onProgress });
  const isCheckWorthy = (index: number): boolean => at(scores, index) >= threshold;
  const ranked = bestFirst(scores);
  const listed = (all || top ? ranked.slice(0, top) : ranked.filter(isCheckWorthy)).map((index) => ({
    ...at(sentences, index),
    speaker: at(sentences, index).speaker ?? speaker ?? null,
  }));
  const reasons = explain
    ? await detector.explain?.(
        listed.map((sentence) => sentence.text),
        { signal, onProgress },
      )
    : undefined;
  const verdicts = await verifier?.verify(
    listed.map((sentence) => ({ ...sentence, date })),
    { signal, onProgress },
  );
  const claims = listed.map(
    (sentence, rank): Claim => ({
      ...sentence,
      checkWorthiness: at(scores, sentence.index),
      checkWorthy: isCheckWorthy(sentence.index),
      context: pointsBack(sentence.text) ? (sentences[sentence.index - 1]?.text ?? null) : null,
      ...(reasons && { reasons: reasons[rank] }),
      verdict: verdicts?.[rank] ?? unverified(),
    }),
  );
  return {
    source,
    headline,
    text,
    sentenceCount: sentences.length,
    detector: { name, version, threshold },
    claims,
    ...(options.outline && { outline: await outlineOf(document, scores, detector, options) }),
  };
}
