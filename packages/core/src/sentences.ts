export { partsOfSpeech } from "./sentences/parts-of-speech.ts";
export { splitParagraphs, splitSentences } from "./sentences/split-sentences.ts";
export { trimSpan } from "./sentences/trim-span.ts";
