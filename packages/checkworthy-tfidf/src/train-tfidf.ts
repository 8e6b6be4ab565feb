import { at, type LabelledSentence, type TaskOptions, UsageError } from "@claims/core";
import { ModifiedTfidf } from "./modified-tfidf.ts";
import { parseXgboostModel } from "./parse-xgboost-model.ts";
import { TfidfDetector } from "./tfidf-detector.ts";
import { boost } from "./xgboost.ts";

export interface TfidfTrainingOptions extends TaskOptions {
  /** Paragraphs of fact-checks, which give each term its Idf. */
  background: readonly string[];
  trees?: number;
  depth?: number;
  learningRate?: number;
  /** The least evidence that a leaf needs: XGBoost's `min_child_weight`. */
  minLeafWeight?: number;
  /** XGBoost's `lambda`. */
  leafPenalty?: number;
  /** The share of the sentences that each tree sees. */
  subsample?: number;
  mostTerms?: number;
  seed?: number;
}

/** ml-xgboost takes a dense matrix. This many cells are 800 MB. */
const MOST_CELLS = 200_000_000;
const MOST_SENTENCES = 500_000;

/** The defaults are scikit-learn's for gradient boosting, as the paper names no others. The threshold is 0.5. */
export async function trainTfidf(
  examples: readonly LabelledSentence[],
  options: TfidfTrainingOptions,
): Promise<TfidfDetector> {
  const { background, trees = 100, depth = 3, learningRate = 0.1, mostTerms = 4000, signal, onProgress } = options;
  const { minLeafWeight = 0, leafPenalty = 0, subsample = 1, seed = 0 } = options;
  if (new Set(examples.map(({ checkWorthy }) => checkWorthy)).size < 2) {
    throw new UsageError("training needs both check-worthy sentences and others; add some of the missing kind");
  }
  if (examples.length > MOST_SENTENCES) {
    throw new UsageError(`${examples.length} sentences are over the limit of ${MOST_SENTENCES}; train on a sample`);
  }
  const texts = examples.map(({ text }) => text);
  const features = ModifiedTfidf.fit(texts, background, Math.min(mostTerms, Math.floor(MOST_CELLS / texts.length)));
  if (features.terms.length === 0) {
    throw new UsageError("no word of the sentences has an Idf above 0; give a larger background on the same subjects");
  }
  const model = await boost(
    examples.map(({ checkWorthy }) => Number(checkWorthy)),
    features.terms.length,
    (index, row) => features.fill(at(texts, index), row),
    {
      trees,
      parameters: {
        max_depth: depth,
        eta: learningRate,
        min_child_weight: minLeafWeight,
        lambda: leafPenalty,
        subsample,
        seed,
      },
      signal,
      onProgress,
    },
  );
  return new TfidfDetector({
    terms: features.terms,
    idf: [...features.idf],
    forest: parseXgboostModel(model),
    threshold: 0.5,
  });
}
