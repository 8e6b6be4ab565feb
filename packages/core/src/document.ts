/** The largest file that a document is read from. */
export const MAX_INPUT_BYTES = 50_000_000;

/** A stretch of a text: `text.slice(start, end)`. */
export interface Span {
  start: number;
  end: number;
}

export interface Sentence extends Span {
  /** Counts the document's sentences from 0. */
  index: number;
  /** Always equal to `document.text.slice(start, end)`. */
  text: string;
  speaker: string | null;
  /** Seconds from the start of the recording. */
  time: number | null;
  page: number | null;
}

export interface Document {
  /** Where the text came from, such as a file's path. */
  source: string;
  headline: string | null;
  text: string;
  sentences: Sentence[];
}

/** A document from sentences that are already split. Its text holds them one a line. */
export function documentFromSentences(
  texts: readonly string[],
  { source = "text", headline = null }: { source?: string; headline?: string | null } = {},
): Document {
  let end = -1;
  const sentences = texts.map((text, index): Sentence => {
    const start = end + 1;
    end = start + text.length;
    return { index, text, start, end, speaker: null, time: null, page: null };
  });
  return { source, headline, text: texts.join("\n"), sentences };
}
