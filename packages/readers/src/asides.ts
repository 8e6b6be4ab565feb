const SOUNDS =
  "applau|laugh|cross ?talk|cheer|chuckle|boo(?:s|ing)\\b|music|inaudible|off-mi[ck]|commercial break|(?:begin|end) (?:video|audio)";
const STAGE_DIRECTION = String.raw`[([][\p{L} ,-]{0,30}(?:${SOUNDS})[\p{L} ,.-]{0,30}[)\]]`;
/** As Wikipedia's are, when its text is copied. */
const REFERENCE_MARK = String.raw`\[(?:\d{1,3}|note \d+|citation needed|edit)\]`;
/** The Congressional Record's pages and hours. */
const RECORD_MARK = String.raw`\[\[Page \w+\]\]|\{time\} +\d{4}`;
const ASIDE = new RegExp(`${STAGE_DIRECTION}|${REFERENCE_MARK}|${RECORD_MARK}`, "giu");

/**
 * Blanks what nobody said, such as "(APPLAUSE)", and keeps the offsets. An aside inside a sentence then stays in it,
 * and one between sentences belongs to neither.
 */
export function withAsidesBlanked(text: string): string {
  return text.replace(ASIDE, (aside) => " ".repeat(aside.length));
}
