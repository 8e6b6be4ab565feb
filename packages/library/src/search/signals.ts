import { speakerKey, sum, words } from "@claims/core";
import type { Query } from "./query.ts";
import { quotationOf } from "./quotation.ts";
import type { Rarity } from "./rarity.ts";
import type { Retrieved } from "./retriever.ts";
import { contentTerms, isNumber } from "./terms.ts";

/** What speaks for or against an entry being about a claim. What is unknown is 0. */
export interface Signals {
  cosine: number;
  bestCosine: number;
  topicCosine: number;
  wordScore: number;
  /** From 0 to 1: the weight of the terms that the checked claim shares with the claim, or with its closest statement. */
  overlap: number;
  /** How many terms the claim shares with the entry's claim and title, and the rarity of the rarest. */
  sharedTerms: number;
  rarestShared: number;
  sharedNumbers: number;
  /** The shares of the claim's weight, and of the title's, that are in shared terms. */
  claimCovered: number;
  titleCovered: number;
  /** The weight of the entry's terms that only the neighbouring sentences have. */
  inNeighbours: number;
  /** The longest runs of the claim's words in the entry's claim and title, and anywhere in the entry. */
  headRun: number;
  articleRun: number;
  inRuns: number;
  inWindow: number;
  sameSpeaker: number;
  otherSpeaker: number;
  /** Above 0 where the two claims were made less than two years apart. */
  closeInTime: number;
  isQuestion: number;
}

const MOST_SHARED_TERMS = 6;
const MOST_SHARED_NUMBERS = 2;
/** Keeps a share of very little weight from being large. */
const SLIGHT_WEIGHT = 0.125;
const DAY = 86_400_000;
/** Any gap under `least` counts alike, so that a check of this very speech has no edge over last month's. */
const GAP_IN_DAYS = { least: 60, usual: 700, most: 3650 };

function closeInTime(ours: number, theirs: string | null | undefined): number {
  const days = Math.abs(ours - Date.parse(theirs ?? "")) / DAY;
  const { least, usual, most } = GAP_IN_DAYS;
  return Number.isNaN(days) ? 0 : Math.log(usual / Math.min(most, Math.max(least, days)));
}

/** Reads a query once, to compare it with many entries. */
export function signalsFor(query: Query, rarity: Rarity): (candidate: Retrieved) => Signals {
  const weightOf = (terms: Iterable<string>): number => sum([...terms].map(rarity));
  const terms = new Set(contentTerms(query.text));
  const wordings = [terms, ...query.statements.map(({ text }) => new Set(contentTerms(text)))].map((own) => ({
    own,
    weight: weightOf(own),
  }));
  const claimWeight = weightOf(terms) + SLIGHT_WEIGHT;
  const neighbourTerms = new Set(query.neighbours.flatMap(contentTerms)).difference(terms);
  const quoted = quotationOf(query.text, (word) => weightOf(contentTerms(word)));
  const surname = words(speakerKey(query.speaker ?? "")).at(-1);
  const isQuestion = Number(/\?["'”’]?$/.test(query.text));
  return (candidate) => {
    const { entry, quoteTerms, titleTerms, claimantWords } = candidate;
    const headTerms = quoteTerms.union(titleTerms);
    const shared = [...terms.intersection(headTerms)];
    const quoteWeight = weightOf(quoteTerms) + SLIGHT_WEIGHT;
    const { longestRun, inRuns, inWindow } = quoted(candidate.codes);
    const isSameSpeaker = surname && claimantWords.length > 0 ? claimantWords.includes(surname) : undefined;
    return {
      cosine: candidate.cosine,
      bestCosine: candidate.bestCosine,
      topicCosine: candidate.topicCosine,
      wordScore: candidate.wordScore,
      overlap: Math.max(
        ...wordings.map(({ own, weight }) => (2 * weightOf(own.intersection(quoteTerms))) / (weight + quoteWeight)),
      ),
      sharedTerms: Math.min(shared.length, MOST_SHARED_TERMS),
      rarestShared: Math.max(0, ...shared.map(rarity)),
      sharedNumbers: Math.min(shared.filter(isNumber).length, MOST_SHARED_NUMBERS),
      claimCovered: weightOf(shared) / claimWeight,
      titleCovered: weightOf(terms.intersection(titleTerms)) / (weightOf(titleTerms) + SLIGHT_WEIGHT),
      inNeighbours: Math.log1p(weightOf(headTerms.intersection(neighbourTerms))),
      headRun: Math.log1p(quoted(candidate.headCodes).longestRun),
      articleRun: Math.log1p(longestRun),
      inRuns,
      inWindow,
      sameSpeaker: Number(isSameSpeaker === true),
      otherSpeaker: Number(isSameSpeaker === false),
      closeInTime: closeInTime(query.time, entry.claimDate ?? entry.date),
      isQuestion,
    };
  };
}
