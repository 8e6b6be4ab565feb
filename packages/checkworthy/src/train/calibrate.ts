import { at, bestFirst, type LabelledSentence, mean } from "@claims/core";
import { bestF1Threshold, meanAveragePrecision, rankByScore } from "@claims/eval";
import { type Calibration, calibratedScore, type Judgement, sigmoid } from "../calibration.ts";
import type { TuningData } from "./example.ts";

const PICKED_WEIGHTS = [0.25, 0.5, 0.75];

const labelsOf = (sentences: readonly LabelledSentence[]): boolean[] => sentences.map(({ checkWorthy }) => checkWorthy);

/** The border with the best F1 on the claims, and the mix with the best MAP on the transcripts, if there are any. */
export async function calibrate(
  judge: (texts: string[]) => Promise<Judgement[]>,
  { claims, transcripts }: TuningData,
  pickedWeight = 0,
): Promise<Calibration> {
  const judgeAll = (sentences: readonly LabelledSentence[]): Promise<Judgement[]> =>
    judge(sentences.map(({ text }) => text));
  const judged = await judgeAll(claims);
  const threshold = bestF1Threshold(
    judged.map(({ claim }) => sigmoid(claim)),
    labelsOf(claims),
  );
  const border = Math.log(threshold / (1 - threshold));
  const pickedCentre = mean(judged.filter(({ claim }) => claim >= border).map(({ picked }) => picked));
  if (transcripts.length === 0) return { border, pickedCentre, pickedWeight };

  const judgedTranscripts: Judgement[][] = [];
  for (const sentences of transcripts) judgedTranscripts.push(await judgeAll(sentences));
  const candidates = PICKED_WEIGHTS.map((weight) => ({ border, pickedCentre, pickedWeight: weight }));
  const precisions = candidates.map((candidate) =>
    meanAveragePrecision(
      judgedTranscripts.map((all, index) =>
        rankByScore(
          all.map((each) => calibratedScore(each, candidate)),
          labelsOf(at(transcripts, index)),
        ),
      ),
    ),
  );
  return at(candidates, at(bestFirst(precisions), 0));
}
