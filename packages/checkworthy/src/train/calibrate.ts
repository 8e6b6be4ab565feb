import { type LabelledSentence, mean } from "@claims/core";
import { bestF1Threshold } from "@claims/eval";
import type { Calibration, Judgement } from "../calibration.ts";

/** Chosen by cross-validation over CLEF-2019's training transcripts. */
const PICKED_WEIGHT = 0.5;
/** F1 is flat around its peak, whose place is mostly chance. A missed claim costs more than a needless one, so take the low side. */
const F1_SLACK = 0.01;

/** Sets the border by F1 on these sentences. `hasPicks` says whether the `picked` head was trained at all. */
export function calibrate(
  judged: readonly Judgement[],
  sentences: readonly LabelledSentence[],
  hasPicks: boolean,
): Calibration {
  const border = bestF1Threshold(
    judged.map(({ claim }) => claim),
    sentences.map(({ checkWorthy }) => checkWorthy),
    F1_SLACK,
  );
  const pickedCentre = mean(judged.filter(({ claim }) => claim >= border).map(({ picked }) => picked));
  return { border, pickedCentre, pickedWeight: hasPicks ? PICKED_WEIGHT : 0 };
}
