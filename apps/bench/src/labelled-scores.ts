import { at, type Detector, documentFromSentences, type LabelledSentence } from "@claims/core";
import { type Outcome, type Ranking, rankByScore } from "@claims/eval";

function scoresOf(detector: Detector, sentences: readonly LabelledSentence[]): Promise<number[]> {
  return detector.score(documentFromSentences(sentences.map(({ text }) => text)));
}

export async function outcomesOf(
  detector: Detector,
  sentences: readonly LabelledSentence[],
): Promise<Outcome<boolean>[]> {
  const scores = await scoresOf(detector, sentences);
  return sentences.map(({ checkWorthy }, index) => ({
    gold: checkWorthy,
    predicted: at(scores, index) >= detector.threshold,
  }));
}

export async function rankingOf(detector: Detector, sentences: readonly LabelledSentence[]): Promise<Ranking> {
  return rankByScore(
    await scoresOf(detector, sentences),
    sentences.map(({ checkWorthy }) => checkWorthy),
  );
}
