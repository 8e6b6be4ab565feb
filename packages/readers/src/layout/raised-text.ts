// Readers wrap superscripts in two noncharacters, since only the whole document tells a note's mark from a power.
const OPEN = "\ufdd0";
const CLOSE = "\ufdd1";
const RAISED = /\ufdd0([^\ufdd0\ufdd1]*)\ufdd1/g;
const NOTE_MARK = /^(?:\d{1,3}(?:[,–-] ?\d{1,3})*,?|\[[^[\]]{1,30}\]|\(\w{1,3}\)|[*†‡§,]+|[a-z]|[ivx]{2,4})$/;
const UNIT = /(?:^|[\s\d/])(?:[kcm]?m|ft|mi|yd)$/;
const TEN = /(?<![\d.,])10$/;

export function raised(text: string): string {
  return OPEN + text + CLOSE;
}

/** Word breaks a superscript into runs wherever it was edited. */
const joined = (text: string): string => text.replaceAll(CLOSE + OPEN, "");

/** The mark that a note starts with, or undefined for other text. */
export function openingMark(text: string): string | undefined {
  if (!text.startsWith(OPEN)) return undefined;
  const [, mark = ""] = joined(text).split(/[\ufdd0\ufdd1]/, 2);
  return NOTE_MARK.test(mark.trim()) ? mark.trim() : undefined;
}

function lowered(mark: string, before: string, after: string, notes: ReadonlySet<string>): string {
  const isWhole = /^\d+$/.test(mark);
  if (/^[-−–+]\d+$/.test(mark)) return `^${mark.replace(/[−–]/, "-")}`;
  if (/^[23]$/.test(mark) && UNIT.test(before)) return mark === "2" ? "²" : "³";
  if (isWhole && /^[/⁄]\d/.test(after)) return ` ${mark}`;
  if (/^\d\d$/.test(mark) && /[$£€]\d+$/.test(before) && !notes.has(mark)) return `.${mark}`;
  if (isWhole && (/[×x*·] ?10$/.test(before) || (TEN.test(before) && !notes.has(mark)))) return `^${mark}`;
  if (isWhole && /(?:^|\s)[\d\p{Ll}]$/u.test(before) && notes.size === 0) return `^${mark}`;
  return NOTE_MARK.test(mark) ? "" : mark;
}

/** Drops the marks of notes, writes a power as 10^6, and keeps the rest, such as the end of "21st". */
export function withRaisedTextLowered(marked: string, notes: ReadonlySet<string>): string {
  if (!marked.includes(OPEN)) return marked;
  const text = joined(marked);
  return text
    .replace(RAISED, (whole, inner: string, offset: number) => {
      const before = text.slice(Math.max(0, offset - 12), offset);
      const after = text.slice(offset + whole.length, offset + whole.length + 2);
      return lowered(inner.trim(), before, after, notes) + (/\s$/.test(inner) ? " " : "");
    })
    .replace(/[\ufdd0\ufdd1]/g, "");
}
