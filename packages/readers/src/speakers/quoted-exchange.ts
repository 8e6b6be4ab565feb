import { at, type Span } from "@claims/core";
import { soundsSpoken, soundsWritten } from "./spoken-style.ts";
import type { NamedOpening } from "./weigh-labels.ts";

/** The end of a line that also ends a sentence. */
const PARAGRAPH_END = /[.!?…]["”’)]*[^\S\r\n]*[\r\n]|\S\s*\n\s*\n/g;
const SHORTEST_ARTICLE = 300;
const LONGEST_PARAGRAPH = 5000;

/** From each label to the end of its paragraph. */
function firstParagraphs(text: string, openings: NamedOpening[]): Span[] {
  return openings.map(({ label: { end: start } }, index) => {
    const turn = text.slice(start, Math.min(openings[index + 1]?.line.start ?? text.length, start + LONGEST_PARAGRAPH));
    const [end] = turn.matchAll(PARAGRAPH_END);
    return { start, end: start + (end ? end.index + end[0].length : turn.length) };
  });
}

/**
 * An article may quote an exchange, and then go on in its own voice. Where the text around the labels is such an
 * article, this gives the labels that are speakers, and the offsets at which each stops speaking.
 */
export function quotedExchange(text: string, openings: NamedOpening[]): { openings: NamedOpening[]; ends: number[] } {
  const transcript = { openings, ends: [] };
  if (openings.length === 0 || openings.some(({ label }) => label.time !== null || label.form === "stop"))
    return transcript;
  const said = firstParagraphs(text, openings);
  const rest = said.map(({ end }, index) => text.slice(end, openings[index + 1]?.line.start).trim());
  const before = text.slice(0, at(openings, 0).line.start);
  const after = rest.join("");
  const hasIntroduction = /\p{Ll}{2}[.!?:]["”]?\s/u.test(before);
  const isOnlyLastLonger = openings.length > 1 && after === rest.at(-1);
  const isMostlyAround = before.length + after.length > text.length / 2;
  const goesOnInWriting = isOnlyLastLonger
    ? soundsWritten(after) || (after.length < SHORTEST_ARTICLE && !soundsSpoken(after))
    : soundsWritten(after) && before.length > SHORTEST_ARTICLE;
  const isArticle = hasIntroduction
    ? isMostlyAround && (goesOnInWriting || (soundsWritten(before) && before.length > after.length))
    : openings.length === 1 && !at(openings, 0).label.isPerson && soundsWritten(after);
  if (!isArticle) return transcript;
  const spoken = said.filter(({ start, end }) => soundsSpoken(text.slice(start, end)));
  const areSpeakers =
    hasIntroduction && 2 * spoken.length >= said.length && (openings.length > 1 || at(openings, 0).label.isPerson);
  return areSpeakers
    ? { openings, ends: said.filter((_, index) => rest[index]).map(({ end }) => end) }
    : { openings: [], ends: [] };
}
