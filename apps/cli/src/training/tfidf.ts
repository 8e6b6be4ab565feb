import { TfidfDetector, trainTfidf } from "@claims/checkworthy-tfidf";
import { printable, type TaskOptions, textKey } from "@claims/core";
import { progressPrinter } from "@claims/core/terminal";
import { loadDebateExplanations, loadTestSentenceKeys } from "@claims/datasets";
import { readExplanations } from "@claims/readers";
import { checkOutputPath } from "../output.ts";
import { describeF1, splitForValidation, tunedThreshold } from "./held-out.ts";
import { loadLabelledData } from "./labelled-data.ts";

interface Options {
  output: string;
  background?: string;
  trees: number;
  depth: number;
  seed: number;
}

/** A high rate needs few trees, which keeps scoring fast. */
const BOOSTING = { learningRate: 0.2, minLeafWeight: 1, leafPenalty: 2, subsample: 0.8, mostTerms: 2500 };
/** A shorter match is a common phrase, not a quotation. */
const SHORTEST_QUOTATION = 40;

/** The paragraphs of the public articles that quote no test sentence. */
async function defaultBackground(options: TaskOptions): Promise<string[]> {
  const tested = [...(await loadTestSentenceKeys(options))].filter(({ length }) => length >= SHORTEST_QUOTATION);
  return (await loadDebateExplanations(options)).flatMap(({ text, paragraphs }) => {
    const key = textKey(text);
    return tested.some((sentence) => key.includes(sentence)) ? [] : paragraphs;
  });
}

export async function runTfidfTraining(
  data: string[],
  { output, background: backgroundFile, ...settings }: Options,
): Promise<void> {
  checkOutputPath(output, [...data, backgroundFile]);
  const onProgress = progressPrinter();
  const examples = await loadLabelledData(data, { onProgress });
  const background = backgroundFile
    ? (await readExplanations(backgroundFile)).map(({ quote }) => quote)
    : await defaultBackground({ onProgress });
  const options = { ...BOOSTING, ...settings, background, onProgress };
  // Before the trial, so that too many sentences are refused at once.
  const { model } = await trainTfidf(examples, options);

  let threshold = 0.5;
  const split = splitForValidation(examples, settings.seed);
  if (split) {
    const trial = await trainTfidf(split.training, options);
    threshold = await tunedThreshold(trial, split.tuning);
    console.log(
      `On ${split.test.length} held-out sentences, with a 95% interval: ${await describeF1(split.test, trial, threshold)}.`,
    );
    console.log(`Calling them all check-worthy: ${await describeF1(split.test)}.`);
  } else console.error("Too few sentences to hold any out: the model is not scored, and its threshold is 0.5.");

  await new TfidfDetector({ ...model, threshold }).save(output);
  console.log(
    `Trained on all ${examples.length} sentences, with threshold ${threshold.toFixed(2)}. Saved ${printable(output)}.`,
  );
}
