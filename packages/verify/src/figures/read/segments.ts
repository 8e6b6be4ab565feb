import { findFigures } from "../../parse/figures.ts";
import { findPeriods } from "../period.ts";
import { withoutPrices } from "../subject.ts";

const JOINT = /(;|,? (?:and|but|while|whereas|although)|, or|,? compared (?:with|to)|,? against|,)(?= )/;
const PREDICATE =
  /\b(?:rose|fell|grew|increased|decreased|declined|dropped|doubled|halved|stood|reached|was|were|is|are|ha[ds]|have)\b/;
/** "7% in Brennow" and "by 3% among women" have their subject and verb in the part before. */
const FOR_ANOTHER = /^(?:in|among|for) /;
/** A closing remark on why a figure moved, or on how it compares. */
const COMMENT =
  /^(?:(?:driven|led|mainly|largely|mostly|after|following|with|reflecting|marking|continuing|partly|because|but|equivalent)\b|(?:the|an?|its|which|as)\b.*(?:\d|est\b|\b(?:most|record|high|low|rise|increase|fall|drop|decrease|decline)\b))/;

/** Where the first figure stands that is no part of a period. */
function amountIn(text: string): { start: number; end: number } | undefined {
  const periods = findPeriods(text);
  return findFigures(text).find(
    ({ start, end, figure }) =>
      figure.unit !== "th" &&
      !/\b(?:aged?|per)(?: \d+ (?:to|and))? $/.test(text.slice(0, start)) &&
      !periods.some((period) => period.start < end && start < period.end),
  );
}

/** The words that an elliptical part takes over from the one before. */
function leadOf(previous: string, part: string): string | undefined {
  const own = amountIn(part);
  const theirs = amountIn(previous);
  if (!own || !theirs || !/^(?:by |to )?$/.test(part.slice(0, own.start))) return undefined;
  const rest = part.slice(own.end).replace(/^ (?:\p{Ll}+ )??(?=(?:in|among|for) )/u, "");
  if (!FOR_ANOTHER.test(rest) || PREDICATE.test(rest)) return undefined;
  // Only where the earlier part names its own group after its figure is it known what the new one replaces.
  const isParallel = /^ (?:\p{Ll}+ )?(?:in|among|for) /u.test(previous.slice(theirs.end));
  const lead = previous.slice(0, theirs.start);
  return isParallel ? (own.start > 0 ? lead.replace(/(?:by|to) $/, "") : lead) : undefined;
}

/** The subject of "…but fell by 1% in real terms", with its verb too for "…, or 1% after inflation". */
function sharedSubject(previous: string, joint: string, part: string): string | undefined {
  const verb = PREDICATE.exec(previous);
  if (!verb?.index || !/and|but|or/.test(joint) || !amountIn(part)) return undefined;
  const subject = withoutPrices(previous.slice(0, verb.index)).text;
  if (part.search(PREDICATE) === 0) return amountIn(subject) ? undefined : subject;
  return withoutPrices(part).prices && /^(?:by )?\d/.test(part) ? `${subject}${verb[0]} ` : undefined;
}

/** "Hospitals employed 900 nurses and 40 doctors in May" as one part for each thing counted. */
function countedApart(previous: string, part: string): [string, string] | undefined {
  const own = amountIn(part);
  const theirs = amountIn(previous);
  if (own?.start !== 0 || !theirs || theirs.start === 0) return undefined;
  const NOUNS = /^(?: (?!(?:in|at|of|to|by|for|on|from|were|was|during|more|fewer|less|than)\b)\p{Ll}+){1,3}/u;
  const counted = NOUNS.exec(part.slice(own.end))?.[0];
  const rest = part.slice(own.end + (counted?.length ?? 0));
  const isParallel = counted && NOUNS.exec(previous.slice(theirs.end))?.[0] === previous.slice(theirs.end);
  return isParallel && /^(?:\.?$| (?:in|at|during) )/.test(rest) && !amountIn(rest)
    ? [previous + rest, previous.slice(0, theirs.start) + part]
    : undefined;
}

/** In "9 died and 40 were hurt in road crashes", the ending is said of both. */
function withSharedEnding(previous: string, part: string): string {
  const endingOf = (clause: string): string | undefined =>
    / (?:in|among|on|at|for|during|across) (?!\S*\d\S*%).*/.exec(
      clause.slice(Math.max(0, clause.search(PREDICATE))),
    )?.[0];
  const ending = endingOf(part);
  const isDatedTwice = ending && findPeriods(ending).length > 0 && findPeriods(previous).length > 0;
  return ending && !endingOf(previous) && !isDatedTwice ? previous + ending : previous;
}

/** A sentence cut into parts that each say one thing in figures. In doubt, words stay together. */
export function segmentsOf(sentence: string): string[] {
  const [first = "", ...rest] = sentence.split(JOINT);
  const segments = [first];
  for (let place = 0; place < rest.length; place += 2) {
    const joint = rest[place] ?? "";
    const part = (rest[place + 1] ?? "").trim();
    const previous = segments.at(-1) ?? "";
    const isComparedInTime =
      /compared|against/.test(joint) && (findPeriods(part).length > 0 || /year|month|quarter/.test(part));
    const lead = isComparedInTime ? undefined : (leadOf(previous, part) ?? sharedSubject(previous, joint, part));
    const isClause =
      /;|and|but|wh|although/.test(joint) &&
      (PREDICATE.test(previous) || amountIn(previous) !== undefined) &&
      (part.search(PREDICATE) > 0 || (joint.startsWith(",") && /^\S*\d\S* (?:\p{Ll}+ ){3}/u.test(part)));
    const counted = joint.endsWith("and") ? countedApart(previous, part) : undefined;
    if (lead !== undefined) segments.push(lead + part);
    else if (counted) segments.splice(-1, 1, ...counted);
    else if (isClause) segments.splice(-1, 1, joint === ";" ? previous : withSharedEnding(previous, part), part);
    else segments[segments.length - 1] = `${previous}${joint} ${part}`;
  }
  return segments;
}

/** A segment of a reference document, and the same without each closing comment, such as ", driven by exports". */
export function withoutComments(segment: string): string[] {
  const commas = [
    ...segment.matchAll(
      /, (?=\p{Ll})| \(| and (?=\p{Ll}+ed \p{Sc}?\d)| (?:following|amid|despite|thanks to|owing to) | because | driven by | due to /gu,
    ),
  ];
  const shorter = commas.flatMap(({ index, 0: joint }) => {
    const head = segment.slice(0, index);
    const tail = segment.slice(index + joint.length);
    const isComment =
      joint === " ("
        ? /^[^)]*\d[^)]*\)\.?$/.test(tail)
        : joint !== ", " || COMMENT.test(tail) || /^(?:up|down|compared|from|\S+ (?:more|fewer|less))\b/.test(tail);
    const isLimit = /\b(?:exclud|except|only|not|among|if|when)/.test(tail);
    return isComment &&
      !isLimit &&
      (PREDICATE.test(head) || amountIn(head)) &&
      !/^(?:In|Among|For|At) [^,]*$/.test(head)
      ? [head]
      : [];
  });
  return [segment, ...shorter.reverse()];
}
