import { contentWords } from "@claims/core";

/** A text's content words without their endings: a quick, rough measure of what it is about. */
export const stemsOf = (text: string): Set<string> =>
  new Set(contentWords(text).map((word) => word.replace(/(?<=\p{L}{3})(?:ing|e?[ds]|e)$/u, "")));
