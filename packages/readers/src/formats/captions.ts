import { decodeHTML } from "entities";
import { clockSeconds } from "../clock-seconds.ts";
import { labelName } from "../speakers/label-names.ts";
import type { Cue } from "./cues.ts";

const CLOCK = String.raw`\d{1,9}(?::\d{1,9}){0,2}[.,]\d+|\d{1,9}(?::\d{1,9}){1,2}`;
const FULL_CLOCK = String.raw`\d{1,3}:\d\d:\d\d\.\d+`;
/** What may follow a timing and is not words. */
const SETTING = "(?:vertical|line|position|size|align|region|[XY][12]|[DLTSA])";
/** SRT's and WebVTT's arrow, or SBV's comma between two full clocks. */
const TIMING = new RegExp(
  String.raw`^[ \t]*((?:${CLOCK})[ \t]*-->[ \t]*(?:${CLOCK})|${FULL_CLOCK},${FULL_CLOCK}(?=[ \t]*$))(?:[ \t]+${SETTING}:\S+)*[ \t]*`,
  "m",
);
const OPENING_CHARACTERS = 1000;
const MOST_ROLLING_LINES = 8;
/** Rolling captions hold each finished line for a hundredth of a second. */
const BLINK_SECONDS = 0.1;
const LONGEST_ECHO_WORDS = 3;
const VOICE = /<v(?:\.[^ <>]+)? ([^<>]+)>/;
const TAG = /<\/?[a-z\d][^<>]*>|\{\\[^{}]*\}/gi;

/** Whether a text opens with a cue or, under a title, soon has several. */
export function looksLikeCaptions(text: string): boolean {
  const [above = "", ...cues] = text.trimStart().slice(0, OPENING_CHARACTERS).split(TIMING);
  return (
    above.startsWith("WEBVTT") ||
    (cues.length > 0 && /^\S*\s*$/.test(above)) ||
    (cues.length > 2 && !above.includes("<"))
  );
}

/** A cue's own lines, without what follows them: notes, styles and the next cue's id. */
function cueLines(body: string, isLast: boolean): string[] {
  const [own = "", ...others] = body.trim().split(/\n\n+/);
  const isOnlyNextId = !isLast && /^\n\n[^\n]*\n$/.test(body);
  const isNote = (block: string): boolean => /^(?:NOTE|STYLE|REGION)\b/.test(block);
  if (isOnlyNextId || (body.startsWith("\n\n") && isNote(own))) return [];
  // A line that touches the next timing is its id. With no blank line before it, only a number is surely one.
  const touchesNext = !isLast && /[^\n]\n$/.test(body);
  if (touchesNext && others.length === 0) return own.replace(/\n\s*\d+$/, "").split("\n");
  const endsInId = touchesNext || (!isLast && /^\d+$/.test(others.at(-1) ?? ""));
  const stray = (endsInId ? others.slice(0, -1) : others).filter((block) => !isNote(block));
  return [own, ...stray].flatMap((block) => block.split("\n"));
}

/** A display name without its pronouns, and with the surname last. */
function displayName(written: string): string {
  return labelName(written)?.name ?? written.trim();
}

/** A line's words, as one cue for each voice in it. */
function voices(line: string, time: number, named?: string): Cue[] {
  const pieces = ["", ...line.split(VOICE)];
  const cues: Cue[] = [];
  for (let index = 0; index < pieces.length; index += 2) {
    const words = decodeHTML(pieces[index + 1]?.replace(TAG, "") ?? "").trim();
    const voice = decodeHTML(pieces[index] ?? "") || named;
    // In subtitles, a dash opens the line of someone else.
    const dash = /^[-–](?: |(?=\p{L}))/u.exec(words)?.[0];
    if (words)
      cues.push({
        text: words.slice(dash?.length),
        time,
        speaker: voice ? displayName(voice) : dash ? null : undefined,
      });
  }
  return cues;
}

/**
 * Reads SRT, WebVTT and SBV as people's tools write them, which strict parsers refuse: with clocks in bare seconds, blank
 * lines inside cues, or none between them. In a Teams transcript, each cue's first line is its speaker.
 */
export class CueReader {
  readonly #hasSpeakerLines: boolean;
  #previous: { lines: string[]; end: number } = { lines: [], end: 0 };
  #isRolling = false;
  #hasBegun = false;

  constructor({ hasSpeakerLines = false }: { hasSpeakerLines?: boolean } = {}) {
    this.#hasSpeakerLines = hasSpeakerLines;
  }

  /** Rolling captions open with the lines that the cue before ended with. This counts them. */
  #repeatedLines(spoken: Cue[], start: number, end: number): number {
    const lines = spoken.map((cue) => `${cue.speaker} ${cue.text}`);
    const previous = this.#previous;
    if (lines.length > 0) this.#previous = { lines, end };
    const count =
      lines
        .slice(0, MOST_ROLLING_LINES)
        .findLastIndex((_, last) => String(lines.slice(0, last + 1)) === String(previous.lines.slice(-last - 1))) + 1;
    if (count === 0) return 0;
    this.#isRolling ||= count < lines.length || end - start < BLINK_SECONDS;
    // Otherwise the whole cue is the same, and people do say "No." twice.
    const isShort = spoken.flatMap(({ text }) => text.split(" ")).length <= LONGEST_ECHO_WORDS;
    const isSaidAgain = start > previous.end + BLINK_SECONDS || (isShort && /[.!?]$/.test(String(lines)));
    return this.#isRolling || !isSaidAgain ? count : 0;
  }

  /** `text` is the next whole cues. */
  read(text: string): Cue[] {
    const parts = text.replace(/\r\n?/g, "\n").split(TIMING);
    const above = this.#hasBegun || /^\s*WEBVTT/.test(text) ? "" : parts[0]?.replace(/(?:^|\n)\S*\s{0,9}$/, "").trim();
    this.#hasBegun ||= text !== "";
    // A title is kept, apart from the first sentence.
    const cues: Cue[] = above
      ? [
          { text: above, time: null },
          { text: "", time: null, speaker: null },
        ]
      : [];
    for (let index = 1; index < parts.length; index += 2) {
      const timing = parts[index] ?? "";
      const [start = 0, end = 0] = timing.split(timing.includes(">") ? "-->" : ",").map(clockSeconds);
      const lines = cueLines(parts[index + 1] ?? "", index + 2 >= parts.length);
      const named = this.#hasSpeakerLines && lines.length > 1 ? lines.shift() : undefined;
      const spoken = lines.flatMap((line) => voices(line, start, named));
      for (const cue of spoken.slice(this.#repeatedLines(spoken, start, end))) cues.push(cue);
    }
    return cues;
  }
}

/** How much of captions that are still arriving is whole cues: all before the last cue, and that too once a blank line ends it. */
export function wholeCuesLength(text: string): number {
  const last = [...text.matchAll(new RegExp(TIMING, "gm"))].at(-1);
  if (!last) return 0;
  const bodyStart = last.index + last[0].length;
  const body = /^\s*\S.*?\n\r?\n/s.exec(text.slice(bodyStart));
  return body ? bodyStart + body[0].length : text.slice(0, last.index).replace(/(?<=\n\r?\n).*\r?\n$/, "").length;
}
