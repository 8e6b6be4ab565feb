export type { Match } from "@claims/core";
export { DefaultVerifier, type MatchOptions } from "./default-verifier.ts";
export { Entailment, type Odds } from "./entailment.ts";
export { ratingLabel } from "./ratings/rating-label.ts";
