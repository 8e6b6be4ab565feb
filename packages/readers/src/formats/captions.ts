import { decodeHTML } from "entities";
import { clockSeconds } from "../clock-seconds.ts";
import type { Extract } from "../extract.ts";
import { type Cue, joinCues } from "./cues.ts";

const CLOCK = String.raw`\d+(?::\d+){0,2}[.,]\d+|\d+(?::\d+){1,2}`;
/** SRT's and WebVTT's arrow, or SBV's comma between two full clocks. */
const TIMING = new RegExp(
  String.raw`^[ \t]*(?:(${CLOCK})[ \t]*-->[ \t]*(?:${CLOCK})|(\d+:\d\d:\d\d\.\d+),\d+:\d\d:\d\d\.\d+).*$`,
  "m",
);
const MOST_ROLLING_LINES = 8;
const LABEL = /^(?:>> *|- *)?(\p{Lu}[\p{L}\d_.'-]*(?: [\p{Lu}\d][\p{L}\d_.'-]*){0,2}): /u;

export function looksLikeCaptions(text: string): boolean {
  return (
    /^\s*WEBVTT/.test(text) ||
    TIMING.test(
      text
        .trimStart()
        .split(/\r\n?|\n/, 3)
        .join("\n"),
    )
  );
}

/** A cue's own lines, without what follows them: notes, styles and the next cue's id. */
function cueLines(body: string, isLast: boolean): string[] {
  const [own = ""] = body.trim().split(/\n\n/);
  const isOnlyNextId = !isLast && /^\n\n[^\n]*\n$/.test(body);
  return isOnlyNextId || /^(?:NOTE|STYLE|REGION)\b/.test(own) ? [] : own.split("\n");
}

/**
 * Reads SRT, WebVTT and SBV as people's tools write them, which strict parsers refuse: with clocks in bare seconds, blank
 * lines inside cues, or none between them. In a Teams transcript, each cue's first line is its speaker.
 */
export class CueReader {
  readonly #hasSpeakerLines: boolean;
  #previous: string[] = [];

  constructor({ hasSpeakerLines = false }: { hasSpeakerLines?: boolean } = {}) {
    this.#hasSpeakerLines = hasSpeakerLines;
  }

  /** `text` is the next whole cues. */
  read(text: string): Cue[] {
    const parts = text.replace(/\r\n?/g, "\n").split(TIMING);
    const cues: Cue[] = [];
    for (let index = 1; index < parts.length; index += 3) {
      const time = clockSeconds(parts[index] ?? parts[index + 1] ?? "0");
      const lines = cueLines(parts[index + 2] ?? "", index + 3 >= parts.length);
      const named = this.#hasSpeakerLines && lines.length > 1 ? lines.shift()?.trim() : undefined;
      const spoken = lines.flatMap((line): Cue[] => {
        const plain = decodeHTML(line.replace(/<\/?[a-z\d][^<>]*>|\{\\[^{}]*\}/gi, "")).trim();
        const label = LABEL.exec(plain);
        const speaker = /<v(?:\.[^ >]+)? ([^<>]+)>/.exec(line)?.[1] ?? label?.[1] ?? named;
        return plain ? [{ text: plain.slice(label?.[0].length).replace(/^(?:>>|-) /, ""), time, speaker }] : [];
      });
      // Rolling captions open with the lines that the cue before ended with.
      const texts = spoken.map((cue) => `${cue.speaker} ${cue.text}`);
      const repeated = texts
        .slice(0, MOST_ROLLING_LINES)
        .findLastIndex((_, last) => String(texts.slice(0, last + 1)) === String(this.#previous.slice(-last - 1)));
      for (const cue of spoken.slice(repeated + 1)) cues.push(cue);
      if (texts.length > 0) this.#previous = texts;
    }
    return cues;
  }
}

export function readCaptions(text: string, options?: ConstructorParameters<typeof CueReader>[0]): Extract {
  return joinCues(new CueReader(options).read(text));
}

/** How much of captions that are still arriving is whole cues: all before the last cue, and that too once a blank line ends it. */
export function wholeCuesLength(text: string): number {
  const last = [...text.matchAll(new RegExp(TIMING, "gm"))].at(-1);
  if (!last) return 0;
  const bodyStart = last.index + last[0].length;
  const body = /^\s*\S.*?\n\r?\n/s.exec(text.slice(bodyStart));
  return body ? bodyStart + body[0].length : text.slice(0, last.index).replace(/(?<=\n\r?\n).*\r?\n$/, "").length;
}
