import { at, seededRandom, shuffled, type TaskOptions } from "@claims/core";
import { type EvidenceCase, loadFeverSymmetric } from "@claims/datasets";
import { ENTAILMENT, type Tokens, writeAdapter } from "@claims/embeddings/encoder";
import { fineTune, shuffledBatches } from "@claims/embeddings/train";
import { tf } from "@claims/tensor";
import { foolMeTwiceHalf } from "./evidence.ts";

const TRAINING = { base: ENTAILMENT, layers: 12, firstLayer: 4, rank: 8, passes: 2, learningRate: 4e-4, seed: 0 };
const [GROUP_SIZE, GROUPS_IN_BATCH] = [2, 8];
/** In the model's own order. */
const TARGETS = { refutes: [1, 0, 0], supports: [0, 1, 0], neither: [0, 0, 1] };

interface Pair {
  evidence: string;
  claim: string;
  target: number[];
}

/** Each case, and for most of them evidence that settles nothing: from the same page, or from another case. */
function pairsOf(cases: readonly EvidenceCase[]): Pair[] {
  const others = shuffled(cases, seededRandom(0));
  return cases.flatMap(({ claim, evidence, isSupported, topic, nearby }, index) => {
    const other = at(others, index);
    const idle = [nearby?.at(-1), other.topic === topic ? undefined : other.evidence, undefined, nearby?.at(-1)][
      index % 4
    ];
    const own = { claim, evidence, target: isSupported ? TARGETS.supports : TARGETS.refutes };
    return idle ? [own, { claim, evidence: idle, target: TARGETS.neither }] : [own];
  });
}

function trainEntailment(cases: readonly EvidenceCase[], options: TaskOptions): ReturnType<typeof fineTune> {
  const pairs = pairsOf(cases);
  return fineTune<Tokens & Pick<Pair, "target">>(
    {
      task: "Training the entailment model",
      batchesOfPass(tokenizer, random) {
        const inputs = pairs.map(({ evidence, claim, target }) => ({ ...tokenizer.pair(evidence, claim), target }));
        return shuffledBatches(inputs, GROUP_SIZE, GROUPS_IN_BATCH, random);
      },
      objective: (encoder) => (batch) =>
        tf.losses.softmaxCrossEntropy(
          batch.flat().map(({ target }) => target),
          encoder.logits(batch),
        ),
    },
    { ...TRAINING, ...options },
  );
}

/** Teaches the entailment model to weigh evidence, on the tuning half of Fool Me Twice and FEVER-Symmetric's development set. */
export async function trainEvidenceAdapter(output: string, options: TaskOptions): Promise<void> {
  const cases = [
    ...(await foolMeTwiceHalf({ ...options, tuning: true })),
    ...(await loadFeverSymmetric({ ...options, split: "dev" })),
  ];
  await writeAdapter(output, ENTAILMENT, await trainEntailment(cases, options));
}
