import { type TaskOptions, UsageError, type Verifier } from "@claims/core";
import { readExplanations } from "@claims/readers";

export interface VerifierOptions extends TaskOptions {
  /** A file of fact-checks. Without one, claims must bring their own evidence. */
  library?: string;
}

const VERIFIERS: Record<string, (options: VerifierOptions) => Promise<Verifier>> = {
  sentiment: async ({ library }) => {
    const explanations = library === undefined ? [] : await readExplanations(library);
    return new (await import("@claims/verify-sentiment")).SentimentVerifier({ explanations });
  },
};

export const VERIFIER_NAMES: readonly string[] = Object.keys(VERIFIERS);

export async function loadVerifier(name: string, options: VerifierOptions = {}): Promise<Verifier> {
  const load = VERIFIER_NAMES.includes(name) && VERIFIERS[name];
  if (!load) throw new UsageError(`there is no verifier "${name}"; choose from ${VERIFIER_NAMES.join(", ")}`);
  return load(options);
}
