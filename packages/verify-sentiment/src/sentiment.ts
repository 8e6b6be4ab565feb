/// <reference path="./vader-sentiment.d.ts" />
import { plainTypography } from "@claims/core";
import vader from "vader-sentiment";

/** VADER's compound score, from −1 to 1. */
export function sentiment(text: string): number {
  // The library misses a negation that is written with a curly apostrophe.
  return vader.SentimentIntensityAnalyzer.polarity_scores(plainTypography(text)).compound;
}

/** The paper's t: how much more positive the claim sounds than its explanation. */
export function sentimentDifference(claim: string, explanation: string): number {
  return sentiment(claim) - sentiment(explanation);
}
