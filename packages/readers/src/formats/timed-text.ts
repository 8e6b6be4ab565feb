import { decodeHTMLStrict } from "entities";
import { clockSeconds } from "../clock-seconds.ts";
import type { Cue } from "./cues.ts";
import { type Attributes, walkXml } from "./walk-xml.ts";

const SECONDS_IN: Record<string, number> = { h: 3600, m: 60, s: 1, ms: 0.001 };

/** TTML writes a time as a clock, or as a count of some unit. Its root sets the length of a frame and of a tick. */
function seconds(time: string, { frameRate = "30", tickRate = "1" }: Attributes): number {
  const [, count, unit = ""] = /^([\d.]+)(h|ms?|s|f|t)$/.exec(time) ?? [];
  if (!count) return clockSeconds(time);
  return Number(count) * (SECONDS_IN[unit] ?? 1 / Number(unit === "f" ? frameRate : tickRate));
}

/** The cues of TTML (also called DFXP), and of YouTube's two XML formats. */
export function timedTextCues(xml: string, source: string): Cue[] {
  const cues: Cue[] = [];
  const agents = new Map<string, string>();
  let root: Attributes | undefined;
  let lastAgent = "";
  let cue: Cue | undefined;
  walkXml(xml, source, {
    open(name, attributes) {
      root ??= attributes;
      const { begin, start, t: milliseconds, agent, id = "" } = attributes;
      const written = begin ?? start ?? (milliseconds && `${milliseconds}ms`);
      const time = written ? Math.round(1000 * seconds(written, root)) / 1000 : Number.NaN;
      if (name === "agent") lastAgent = id;
      if (name === "p" || name === "text")
        cue = { text: "", time: null, speaker: agent && (agents.get(agent) ?? agent) };
      if (cue && Number.isFinite(time)) cue.time ??= time;
      if (cue && name === "br") cue.text += "\n";
      return !(cue && name === "metadata");
    },
    text(text, parent) {
      if (cue) cue.text += text.replace(/\s+/g, " ");
      else if (parent === "name") agents.getOrInsert(lastAgent, text.trim());
    },
    close(name) {
      if (!cue || (name !== "p" && name !== "text")) return;
      // YouTube escapes its text twice.
      for (const line of decodeHTMLStrict(cue.text).split("\n")) cues.push({ ...cue, text: line.trim() });
      cue = undefined;
    },
  });
  return cues;
}

/** The cues of SubStation Alpha, whose lines hold a layer, a start, an end, a style, a name, four more fields and the text. */
export function subStationCues(text: string): Cue[] {
  const lines = text.matchAll(/^Dialogue:[^,\n]*,(\d+:\d\d:[\d.]+),(?:[^,\n]*,){2}([^,\n]*),(?:[^,\n]*,){4}(.*)/gm);
  return Array.from(lines, ([, start = "", name, words = ""]) => ({
    text: words.replace(/\{[^{}]*\}/g, "").replace(/\\[nh]/gi, " "),
    time: clockSeconds(start),
    speaker: name || undefined,
  }));
}
