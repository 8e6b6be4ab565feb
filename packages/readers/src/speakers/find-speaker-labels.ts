import { type Span, speakerKey, unifySpeakerNames } from "@claims/core";
import { CLOCK, clockSeconds } from "../clock-seconds.ts";
import { type LineOpening, lineOpening } from "./label-candidates.ts";
import { labelName } from "./label-names.ts";
import { quotedExchange } from "./quoted-exchange.ts";
import { type NamedOpening, type Setting, weighLabels } from "./weigh-labels.ts";

/** What a transcript adds to the words: the "DR. MIA CHEN, SURGEON:" that opens a turn, a ">>", or a clock. */
export interface SpeakerLabel extends Span {
  /** Null for someone who is not named. Absent where the same person goes on. */
  speaker?: string | null;
  time: number | null;
}

const LINE = /^[^\S\r\n\u2028\u2029]*\S.*/gm;
const CAPITALS_WORD = String.raw`(?:Ma?c)?\p{Lu}[\p{Lu}'’-]{1,30}`;
const NAME_WORD = String.raw`\p{Lu}[\p{L}\d_'’-]{0,30}`;
const TITLE = String.raw`(?:M(?:RS?|S|rs?|s)|D[Rr]|GOV|SEN|REP)\. `;
const NAME_IN_MID_LINE = new RegExp(
  String.raw`(?<=\S[^\S\r\n]{1,4})(?:${TITLE})?${NAME_WORD}(?: ${NAME_WORD}| \d\d?){0,2}:(?![\d/])`,
  "gu",
);
const IN_CAPITALS = new RegExp(`^(?:${TITLE})?${CAPITALS_WORD}(?: ${CAPITALS_WORD}){0,2}$`, "u");
const CLOCK_IN_MID_LINE = new RegExp(String.raw`(?<=\S[^\S\r\n]{0,4})\[(${CLOCK})\]`, "g");
const CHEVRONS_IN_MID_LINE = /(?<=\S[^\S\r\n]{1,4})>{2,3}(?=\s)/g;

const spanOf = (match: RegExpExecArray): Span => ({ start: match.index, end: match.index + match[0].length });

/** Speakers who break in after a sentence, in a transcript that has lost its line breaks. */
function interruptions(text: string, named: SpeakerLabel[]): SpeakerLabel[] {
  if (named.length === 0) return [];
  const known = new Set(named.map(({ speaker }) => speakerKey(speaker ?? "")));
  return [...text.matchAll(NAME_IN_MID_LINE)].flatMap((match) => {
    const speaker = match[0].slice(0, -1);
    const followsSentence = /[.!?…)\]"”—>-]\s+$/.test(text.slice(Math.max(0, match.index - 5), match.index));
    const isKnown = known.has(speakerKey(speaker));
    const isLabel = IN_CAPITALS.test(speaker)
      ? followsSentence || (isKnown && speaker.includes("."))
      : followsSentence && (isKnown || (/\d$/.test(speaker) && labelName(speaker)?.isPerson));
    return isLabel && labelName(speaker) ? [{ ...spanOf(match), speaker, time: null }] : [];
  });
}

/** "The Minister for Health (Mr. Lane):" is Lane, where he is later called so. */
function namedLabels(openings: NamedOpening[]): SpeakerLabel[] {
  const keys = new Set(openings.map(({ label }) => speakerKey(label.name)));
  return openings.map(({ line, label: { name, gloss = "", end, time } }) => {
    const holder = speakerKey(gloss);
    const isOffice = /^The /i.test(name) && (keys.has(holder) || keys.has(holder.split(" ").at(-1) ?? ""));
    return { start: line.start, end, speaker: isOffice ? gloss : name, time };
  });
}

/** Clocks that go on rising are times in a recording. A few bare ones may be a timetable, or the start of a sentence. */
function clockLabels(text: string, lines: LineOpening[], hasTimedSpeakers: boolean): SpeakerLabel[] {
  const leading = lines.flatMap(({ line, lead }) =>
    lead?.time == null ? [] : [{ ...lead, start: line.start, isSetOff: lead.isBracketed || lead.end >= line.end }],
  );
  const inMidLine = [...text.matchAll(CLOCK_IN_MID_LINE)].map((match) => ({
    ...spanOf(match),
    time: clockSeconds(match[1] ?? ""),
  }));
  const opensMostLines = leading.length >= Math.max(3, lines.length / 2);
  const clocks = [...leading.filter(({ isSetOff }) => isSetOff || opensMostLines), ...inMidLine]
    .map(({ start, end, time }) => ({ start, end, time }))
    .sort((a, b) => a.start - b.start);
  const falls = clocks.filter(({ time }, index) => (time ?? 0) < (clocks[index - 1]?.time ?? 0)).length;
  return hasTimedSpeakers || (clocks.length > 1 && 5 * falls < clocks.length) ? clocks : [];
}

/** Captioners mark each new speaker with ">>". So does e-mail its older quotes, beside newer ones under ">". */
function chevronLabels(text: string, lines: LineOpening[], setting: Setting): SpeakerLabel[] {
  const leading = lines.flatMap(({ line, lead }) => (lead?.isChevron ? [{ start: line.start, end: lead.end }] : []));
  if (setting === "unknown" && (leading.length === 0 || /^> /m.test(text))) return [];
  const inMidLine = [...text.matchAll(CHEVRONS_IN_MID_LINE)].map(spanOf);
  return [...leading, ...inMidLine].map((span) => ({ ...span, speaker: null, time: null }));
}

/** One label for those that overlap or touch, such as a clock, a ">>" and a name in a row. */
function merged(text: string, labels: SpeakerLabel[]): SpeakerLabel[] {
  const whole: SpeakerLabel[] = [];
  for (const label of labels.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = whole.at(-1);
    const isSecondName = last?.speaker && label.speaker && label.start >= last.end;
    if (!last || isSecondName || text.slice(last.end, label.start).trim()) whole.push({ ...label });
    else {
      last.end = Math.max(last.end, label.end);
      last.time ??= label.time;
      if (label.speaker !== undefined) last.speaker ??= label.speaker;
    }
  }
  return whole;
}

/** The labels of a transcript in any layout, in order, with one name for each person. Other text has none. */
export function findSpeakerLabels(text: string, setting: Setting = "unknown"): SpeakerLabel[] {
  const lines = Array.from(text.matchAll(LINE), (line) => lineOpening(line[0].trimEnd(), line.index));
  const weighed = weighLabels(text, lines, setting);
  const { openings, ends } = setting === "unknown" ? quotedExchange(text, weighed) : { openings: weighed, ends: [] };
  const named = namedLabels(openings);
  const hasTimedSpeakers = named.some(({ time }) => time !== null);
  const labels = merged(text, [
    ...named,
    ...interruptions(text, named),
    ...chevronLabels(text, lines, setting),
    ...(setting === "speech" ? [] : clockLabels(text, lines, hasTimedSpeakers)),
    ...ends.map((end) => ({ start: end, end, speaker: null, time: null })),
  ]);
  const names = unifySpeakerNames(labels.flatMap(({ speaker }) => speaker ?? []));
  return labels.map((label) => (label.speaker ? { ...label, speaker: names.get(label.speaker) } : label));
}
