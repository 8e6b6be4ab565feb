/// <reference path="./wink-pos-tagger.d.ts" />
import posTagger from "wink-pos-tagger";
import { LONGEST_WORD, plainTypography } from "./words.ts";

export interface TaggedWord {
  /** Lower-cased. */
  word: string;
  /** A Penn Treebank tag, such as NNP or VBD. */
  tag: string;
}

const TOKEN = /\p{L}+(?=n't)|n't|'(?:s|re|ve|ll|d|m)\b|\d+(?:[.,]\d+)*|[\p{L}\p{N}]+|[.,;:!?$]/giu;
const LONG_RUN = new RegExp(`\\S{${LONGEST_WORD + 1},}`, "g");

/** Penn tags for a sentence's words and punctuation. wink-nlp's own tags tell neither tense nor superlatives. */
export function tagWords(sentence: string): TaggedWord[] {
  const tokens = plainTypography(sentence).replace(LONG_RUN, " ").match(TOKEN) ?? [];
  // The tagger takes every capitalised noun for a name, which the first word's capital does not show.
  const tagger = posTagger();
  const [first] = tokens;
  if (first && tagger.tagRawTokens([first.toLowerCase()])[0]?.pos === "NNS") tokens[0] = first.toLowerCase();
  return tagger.tagRawTokens(tokens).map(({ normal, pos }) => ({ word: normal, tag: pos }));
}
