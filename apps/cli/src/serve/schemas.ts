import { TRUTH_LABELS } from "@claims/core";
import Type, { type TSchema } from "typebox";

// What the server answers. These schemas both write the responses and describe them in the OpenAPI document.

const [text, number, whole] = [Type.String(), Type.Number(), Type.Integer()];
const orNull = (type: "string" | "number"): TSchema => Type.Unsafe({ type: [type, "null"] });

const evidence = Type.Object({
  id: text,
  relation: Type.Enum(["same", "opposite", "supports", "refutes", "related"]),
  score: number,
  quote: text,
  rating: orNull("string"),
  publisher: orNull("string"),
  url: orNull("string"),
  date: orNull("string"),
  claimant: Type.Optional(text),
});

export const VERDICT: TSchema = Type.Object({
  label: Type.Enum([...TRUTH_LABELS, "unverified"]),
  basis: Type.Enum(["fact-check", "evidence", "sentiment", "none"]),
  evidence: Type.Array(evidence),
});

export const MATCH: TSchema = Type.Object({ claim: text, matches: Type.Array(evidence), verdict: VERDICT });
export const REASONS: TSchema = Type.Array(Type.Object({ word: text, weight: number }));
export const DETECTOR: TSchema = Type.Object({ name: text, version: text, threshold: number });

const sentence = {
  index: whole,
  start: whole,
  end: whole,
  speaker: orNull("string"),
  time: orNull("number"),
  page: orNull("number"),
  checkWorthiness: Type.Number({ description: "From 0 to 1. It says nothing about truth." }),
};
const attention = Type.Object({
  fromHeadline: number,
  attendsTo: Type.Array(Type.Object({ index: whole, weight: number })),
});

export const CLAIM: TSchema = Type.Object({
  text,
  ...sentence,
  checkWorthy: Type.Boolean(),
  context: orNull("string"),
  reasons: Type.Optional(REASONS),
  verdict: VERDICT,
});

export const REPORT: TSchema = Type.Object({
  source: text,
  headline: orNull("string"),
  text,
  sentenceCount: whole,
  detector: DETECTOR,
  claims: Type.Array(CLAIM),
  outline: Type.Optional(Type.Array(Type.Object({ ...sentence, attention: Type.Optional(attention) }))),
});

/** A route's responses: its result, or an error that gives the cause and the remedy. */
export function answers(result: TSchema): Record<string, unknown> {
  const failure = Type.Object({ error: text }, { description: "The cause, and what to do" });
  return { 200: { description: "The result", ...result }, "4xx": failure, "5xx": failure };
}
