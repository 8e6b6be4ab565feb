import { asResource, type Resource, UsageError, type Verifier } from "@claims/core";
import { readExplanations } from "@claims/readers";
import type { DefaultVerifier } from "@claims/verify";
import type { LibraryOptions } from "./open-library.ts";

export type VerifierOptions = LibraryOptions;

/** The default verifier, which can also `match`. Undefined when there is no library to look claims up in. */
export async function loadLibraryVerifier(options: VerifierOptions = {}): Promise<DefaultVerifier | undefined> {
  const library = await (await import("./open-library.ts")).openLibrary(options);
  return library && new (await import("@claims/verify")).DefaultVerifier(library);
}

const VERIFIERS: Record<string, (options: VerifierOptions) => Promise<Verifier>> = {
  default: async (options) =>
    (await loadLibraryVerifier(options)) ?? new (await import("@claims/verify")).DefaultVerifier(),
  sentiment: async ({ library }) => {
    if (typeof library === "object")
      throw new UsageError(
        "the sentiment verifier cannot read an open library; give it the path of a file of explanations",
      );
    const explanations = library === undefined ? [] : await readExplanations(library);
    return new (await import("@claims/verify-sentiment")).SentimentVerifier({ explanations });
  },
};

export const VERIFIER_NAMES: readonly string[] = Object.keys(VERIFIERS);

/**
 * Without a library, a verifier judges only the claims that bring their own evidence.
 * Declare the result with `using`, or call its `dispose()` when done.
 */
export async function loadVerifier(name = "default", options: VerifierOptions = {}): Promise<Verifier & Resource> {
  const load = VERIFIER_NAMES.includes(name) && VERIFIERS[name];
  if (!load) throw new UsageError(`there is no verifier "${name}"; choose from ${VERIFIER_NAMES.join(", ")}`);
  return asResource(await load(options));
}
