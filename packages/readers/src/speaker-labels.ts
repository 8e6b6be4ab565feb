import { at, countEach, HONORIFIC, type Span, speakerKey } from "@claims/core";
import { clockSeconds } from "./clock-seconds.ts";

/** The "DR. MIA CHEN, SURGEON:" that opens a turn. */
export interface SpeakerLabel extends Span {
  /** Without the role that may follow it. */
  name: string;
  time: number | null;
}

interface Candidate extends SpeakerLabel {
  inCapitals: boolean;
  aloneOnLine: boolean;
}

const LONGEST_LABEL = 140;
const LONGEST_SINGLE_TURNS = 2000;
const CLOCK = String.raw`[\[(]?(\d{1,2}:\d\d(?::\d\d)?(?:\.\d+)?)[\])]?`;
const NAME_WORD = String.raw`\p{L}[\p{L}\p{M}'’-]*`;
const NAME = String.raw`(?:${HONORIFIC}\.? +)*${NAME_WORD}(?: +(?:\p{L}\.|${NAME_WORD}|#?\d{1,2}\b)){0,4}?(?: +[JS]R\.)?(?:_\d+)?`;
const OPENING_LINE = new RegExp(
  String.raw`^\s*(?:(?:>>|-) *)?(?:${CLOCK}[\s-]*)?(${NAME})(, [^:]+?)?(?: *${CLOCK}| *[(\[][^()]*[)\]])? *$`,
  "iu",
);
const CAPITALS_WORD = String.raw`(?:Ma?c)?\p{Lu}[\p{Lu}'’-]+`;
const ENDING_LINE = new RegExp(
  String.raw`(?<=\s)(?:(?:MRS?|MS|DR|GOV|SEN|REP)\. )?${CAPITALS_WORD}(?: ${CAPITALS_WORD}){0,2}$`,
  "u",
);
const CLOCK_AFTER = new RegExp(String.raw`[ \t]*(?=[\[(])${CLOCK}`, "y");
/** Words that head a line in the same way, in front matter and news copy. */
const NOT_A_SPEAKER =
  /^(?:speakers|participants|moderators|guests|panelists|(?:editor['’]s )?notes?|updated?|breaking(?: news)?|exclusive|sources?|related|read(?: more| also)?|see also|watch|photo|video|image|credit|caption|correction|headline|title|subject|date|time|location|topic|from|to|re|by|transcript|warning|alert|fact(?: check)?|myth|claim|verdict|rating|results?|summary|background|conclusions?|methods?|example|report|study|poll|opinion|analysis|https?|(?:step|part|chapter|table|figure|section) \w+)$/i;

function isInCapitals(text: string): boolean {
  return !/\p{Ll}/u.test(text.replace(/\bMa?c(?=\p{Lu})|\b\p{Lu}\p{Ll}{1,3}\./gu, ""));
}

function looksLikeName(name: string): boolean {
  return (
    !name.includes(" ") ||
    name.split(/ +/).every((word) => /^(?:[\p{Lu}\d#]|(?:de|la|van|von|der|bin|al-.*)$)/u.test(word))
  );
}

function lineOpener(text: string, lineStart: number, colon: number): Candidate | undefined {
  const match = OPENING_LINE.exec(text.slice(lineStart, colon));
  if (!match) return undefined;
  const [, clockBefore, name = "", role = "", clockBehind] = match;
  const inCapitals = isInCapitals(name) && isInCapitals(role);
  const roleIsProse = !inCapitals && role.split(" ").length > 7;
  if (NOT_A_SPEAKER.test(name) || !looksLikeName(name) || roleIsProse) return undefined;
  CLOCK_AFTER.lastIndex = colon + 1;
  const clockAfter = CLOCK_AFTER.exec(text);
  const end = colon + 1 + (clockAfter?.[0].length ?? 0);
  const clock = clockBefore ?? clockBehind ?? clockAfter?.[1];
  const aloneOnLine = /^[ \t]*(?:[\r\n]|$)/.test(text.slice(end, end + 20));
  return { start: lineStart, end, name, time: clock ? clockSeconds(clock) : null, inCapitals, aloneOnLine };
}

/** Keeps the labels that follow the text's own habit, so that a stray "Affirmative Action:" opens no turn. */
function inHouseStyle(candidates: Candidate[], text: string): Candidate[] {
  const uses = countEach(candidates.map(({ name }) => speakerKey(name)));
  const recurs = (label: Candidate): boolean => (uses.get(speakerKey(label.name)) ?? 0) > 1;
  const isUsual = (has: (label: Candidate) => boolean): boolean =>
    2 * candidates.filter(has).length >= candidates.length;
  // In a long text, many labels that hardly come back are the headings of its sections.
  if (uses.size > 3 && 3 * uses.size > candidates.length && text.length > LONGEST_SINGLE_TURNS * candidates.length)
    return [];
  const lineCount = text.match(/\S[^\r\n]*/g)?.length ?? 0;
  const usuallyCapitals = isUsual((label) => label.inCapitals);
  const usuallyAlone = isUsual((label) => label.aloneOnLine);
  const isDialogue = uses.size > 1 && (isUsual(recurs) || 3 * candidates.length >= lineCount);
  return candidates.filter((label) => {
    if (label.aloneOnLine && !recurs(label) && !(usuallyAlone && isDialogue)) return false;
    return label.inCapitals || (usuallyCapitals ? recurs(label) : isDialogue);
  });
}

/** The labels that open turns, in order. Text that is no transcript has none. */
export function findSpeakerLabels(text: string): SpeakerLabel[] {
  const openers: Candidate[] = [];
  const inMidLine: (SpeakerLabel & { followsSentence: boolean })[] = [];
  for (const { index: colon } of text.matchAll(/(?<!\d):(?!\/)|:(?![\d/])/g)) {
    const from = Math.max(0, colon - LONGEST_LABEL);
    const line = at(
      text
        .slice(from, colon)
        .split(/[\r\n\u2028\u2029]/)
        .reverse(),
      0,
    );
    const lineStart = colon - line.length;
    const opener = lineStart === 0 || lineStart > from ? lineOpener(text, lineStart, colon) : undefined;
    const ending = opener?.inCapitals ? null : ENDING_LINE.exec(line);
    if (opener) openers.push(opener);
    if (ending && !NOT_A_SPEAKER.test(ending[0])) {
      const followsSentence = /[.!?…)\]"”—-]\s+$/.test(line.slice(0, ending.index));
      inMidLine.push({ start: lineStart + ending.index, end: colon + 1, name: ending[0], time: null, followsSentence });
    }
  }
  const labels: SpeakerLabel[] = inHouseStyle(openers, text);
  if (labels.length === 0) return [];
  const known = new Set(labels.map(({ name }) => speakerKey(name)));
  const colons = new Set(labels.map(({ end }) => end));
  const interruptions = inMidLine.filter(
    ({ end, name, followsSentence }) =>
      !colons.has(end) && (followsSentence || (name.includes(".") && known.has(speakerKey(name)))),
  );
  return [...labels, ...interruptions].sort((a, b) => a.start - b.start);
}
