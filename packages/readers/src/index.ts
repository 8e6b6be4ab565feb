export { documentFromText, type TextOptions } from "./document-from-text.ts";
export { readClaimsWithEvidence } from "./read-claims-with-evidence.ts";
export { readDocument } from "./read-document.ts";
export { readExplanations } from "./read-explanations.ts";
export { readHeadlineArticles } from "./read-headline-articles.ts";
export { readLabelledSentences } from "./read-labelled-sentences.ts";
export { MAX_INPUT_BYTES, readText } from "./read-text.ts";
