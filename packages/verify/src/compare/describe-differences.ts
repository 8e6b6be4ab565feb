import { at, type Difference, type Span } from "@claims/core";
import { followsFigure, isNegation, type Parse, type Term } from "../parse/parse.ts";
import { isVerb } from "../parse/tag.ts";
import type { Pair } from "./align.ts";
import type { Aligned } from "./roles.ts";

export interface Mismatches {
  /** Of either side. */
  unpaired: readonly Term[];
  /** Pairs with another preposition, another form, or another place. */
  relinked: readonly Pair[];
  inflected: readonly Pair[];
  moved: readonly Pair[];
  isTenseAlike: boolean;
}

interface Stretch extends Span {
  kind: Difference["kind"];
}

function kindOf(term: Term): Difference["kind"] {
  if (term.time) return "time";
  if (isNegation(term)) return "negation";
  const { link } = term.phrase;
  if (term.figure || followsFigure(term)) return "number";
  return term.isName ? (/^(?:in|at|across|near)$/.test(link) ? "place" : "name") : "wording";
}

/** The terms as stretches of the text. Neighbours of one kind are joined, and those in `withLink` keep their preposition. */
function stretchesOf(parse: Parse, terms: readonly Term[], withLink: ReadonlySet<Term>): Stretch[] {
  const inTextOrder = parse.terms.toSorted((a, b) => a.start - b.start);
  const stretches: Stretch[] = [];
  for (const [place, term] of inTextOrder.entries()) {
    if (!terms.includes(term)) continue;
    const open = stretches.at(-1);
    const start = withLink.has(term) && term.phrase.terms[0] === term ? term.phrase.start : term.start;
    if (open?.kind === kindOf(term) && open.end === inTextOrder[place - 1]?.end) open.end = term.end;
    else if (!open || open.end <= start) stretches.push({ kind: kindOf(term), start, end: term.end });
  }
  return stretches;
}

/** A statement's first verb with its auxiliaries, which is where its tense shows. */
function firstVerbs({ words, text }: Parse): string {
  const first = words.findIndex(isVerb);
  const last = words.findIndex((word, place) => place >= first && isVerb(word) && !isVerb(words[place + 1]));
  return first < 0 ? "" : text.slice(at(words, first).start, at(words, last).end);
}

/** The mismatches as a reader would mark them: each stretch of ours beside the stretch of its kind that they have. */
export function describeDifferences(
  aligned: Aligned,
  { unpaired, relinked, inflected, moved, isTenseAlike }: Mismatches,
): Difference[] {
  const { ours, theirs } = aligned;
  const sidesOf = (pairs: readonly Pair[]): Term[] => pairs.flatMap((pair) => [pair.ours, pair.theirs]);
  // Where many words differ, the prepositions of the few that agree are not worth marking.
  const marked = unpaired.length > 6 ? unpaired : [...unpaired, ...sidesOf(relinked), ...sidesOf(inflected)];
  const withLink = new Set([
    ...sidesOf(relinked),
    ...sidesOf(inflected.filter((pair) => pair.ours.word === pair.theirs.word)),
  ]);
  const textOf = ({ text }: Parse, span: Span | undefined): string => (span ? text.slice(span.start, span.end) : "");
  const left = stretchesOf(theirs, marked, withLink);
  const own = stretchesOf(ours, marked, withLink);
  const isOneForOne = own.length === 1 && left.length === 1;
  const differences = own.map((stretch): Difference => {
    const place = left.findIndex(({ kind }) => isOneForOne || kind === stretch.kind);
    const other = place < 0 ? undefined : left.splice(place, 1)[0];
    const kind = stretch.kind === "wording" && other ? other.kind : stretch.kind;
    return { kind, ours: textOf(ours, stretch), theirs: textOf(theirs, other) };
  });
  differences.push(...left.map((stretch) => ({ kind: stretch.kind, ours: "", theirs: textOf(theirs, stretch) })));
  if (!isTenseAlike && marked.length <= 2)
    differences.push({ kind: "time", ours: firstVerbs(ours), theirs: firstVerbs(theirs) });
  if (moved.length > 0) {
    const spanOf = (terms: Term[]): Span => ({
      start: Math.min(...terms.map(({ start }) => start)),
      end: Math.max(...terms.map(({ end }) => end)),
    });
    differences.push({
      kind: "order",
      ours: textOf(ours, spanOf(moved.map((pair) => pair.ours))),
      theirs: textOf(theirs, spanOf(moved.map((pair) => pair.theirs))),
    });
  }
  return differences;
}
