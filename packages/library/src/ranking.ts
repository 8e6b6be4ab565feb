export type { RankingModel, Weights } from "./search/rank.ts";
export { commonTerms } from "./search/rarity.ts";
export type { MeasuredCandidate } from "./search/searcher.ts";
export type { Signals } from "./search/signals.ts";
