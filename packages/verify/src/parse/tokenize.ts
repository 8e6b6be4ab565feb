import { plainTypography, type Span } from "@claims/core";
import { type Figure, findFigures } from "./figures.ts";
import { MONTHS } from "./word-classes.ts";

/** A word, a figure, a symbol or a punctuation mark. Every visible character of a text is in one. */
export interface Token extends Span {
  /** As it is written. */
  text: string;
  /** In lower case, with a contraction spelled out. Equal figures have the same one. */
  word: string;
  figure?: Figure;
}

const LETTER = String.raw`[\p{L}\p{M}\u00ad]`;
const PIECE = new RegExp(
  [
    String.raw`(?:\p{L}\.){2,}|\p{L}(?:\.\p{L})+(?!\p{L})`,
    String.raw`can(?=not\b)|${LETTER}+?(?=n['’]t\b)|n['’]t\b`,
    String.raw`\b(?:do|does|did|is|are|was|were|has|have|had)(?=nt\b)|(?<=\b(?:do|does|did|is|are|was|were|has|have|had))nt\b`,
    String.raw`(?<=[\p{L}\d.] ?)['’](?:s|re|ve|ll|d|m)\b|(?<=s)['’](?= \p{L})`,
    String.raw`${LETTER}+|\d+(?:[:/.,]\d+)*|\.{3}|--|[^\s\p{Cf}]`,
  ].join("|"),
  "giu",
);
const SPELLED_OUT = new Map(
  Object.entries({
    "n't": "not",
    nt: "not",
    "'re": "are",
    "'ve": "have",
    "'ll": "will",
    "'d": "would",
    "'m": "am",
    "&": "and",
  }),
);
/** "Feb. 9" is "February 9". A lone "Jan" or "Mar" may be a name. */
const SHORT_MONTHS = new Map(
  MONTHS.flatMap((month) => [[month.slice(0, 3), month] as const, [month.slice(0, 4), month] as const]),
);
const BEFORE_NOT = new Map(Object.entries({ wo: "will", ca: "can", sha: "shall" }));
const TAKES_IS = /^(?:it|he|she|that|there|here|what|who|where|how)$/;

function wordOf(text: string, before: Token | undefined, after: string, isQuoting: boolean): string {
  // Without its capitals, the country would be the pronoun.
  if (/^(?:US|[Uu]\.[Ss]\.?)$/.test(text)) return "usa";
  const word = (/^\p{L}/u.test(text) ? plainTypography(text).replaceAll(".", "") : text)
    .toLowerCase()
    .replace("’", "'");
  if (word === "'" && /s$/.test(before?.word ?? "") && after.startsWith(" ") && !isQuoting) return "'s";
  if (/^\.? \d/.test(after) && SHORT_MONTHS.has(word)) return SHORT_MONTHS.get(word) ?? word;
  if (word === "am" && before?.word !== "i" && /\d$/.test(before?.text ?? "")) return "a.m.";
  if (word === "'s" && before?.word === "let") return "us";
  if (word === "'s" && TAKES_IS.test(before?.word ?? "")) return "is";
  return SPELLED_OUT.get(word) ?? (/^n['’]t/i.test(after) ? BEFORE_NOT.get(word) : undefined) ?? word;
}

export function tokenize(text: string): Token[] {
  const tokens: Token[] = [];
  const isQuoting = /(?:^|\s)['‘]\p{L}/u.test(text);
  const addWords = (from: number, to: number): void => {
    for (const piece of text.slice(from, to).matchAll(PIECE)) {
      const start = from + piece.index;
      const end = start + piece[0].length;
      tokens.push({
        text: piece[0],
        start,
        end,
        word: wordOf(piece[0], tokens.at(-1), text.slice(end, end + 3), isQuoting),
      });
    }
  };
  let done = 0;
  for (const { start, end, figure } of findFigures(text)) {
    addWords(done, start);
    const word = `${figure.bound} ${figure.value}${figure.unit}`;
    tokens.push({ text: text.slice(start, end), start, end, word, figure });
    done = end;
  }
  addWords(done, text.length);
  return tokens;
}
