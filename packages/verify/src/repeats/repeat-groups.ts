import { type Claim, contentWords, type RepeatedClaim, type Report } from "@claims/core";
import { dependsOnSpeaker, isUnanchored } from "../passages/anchors.ts";
import { differences, plainClaim, stems } from "../passages/differences.ts";
import { isSamePerson } from "../passages/names.ts";
import { quantities, quantityKey, withPlainAmounts } from "../passages/quantities.ts";

/** Beyond this, the wording that has gone longest without a repeat is forgotten. */
const MOST_SINGLE_CLAIMS = 100_000;
const [MOST_PLACES, MOST_ALIKE, LONGEST_CLAIM] = [10, 20, 1000];
/** Words that a speaker adds or drops without changing the claim, and those that only spell an amount. */
const FILLER =
  /^(?:actually|really|literally|frankly|honestly|basically|again|well|look|um|uh|folks|%|percent|dollars|[mb]illion)$/;

interface Wording {
  plain: string;
  speaker: string | null;
  source: string;
}

type Group = RepeatedClaim & { first: Wording };

/** Equal for claims with the same content words and amounts, in any order. */
function keyOf(plain: string): string {
  const wording = contentWords(plain).filter((word) => quantities(word).length === 0 && !FILLER.test(word));
  return [...stems(wording.join(" ")), ...quantities(plain).map(quantityKey)].sort().join(" ");
}

/** "I" is one claim only in one person's mouth, and "they" only within one document too. */
function isRepeat(first: Wording, second: Wording): boolean {
  const isSameTurn = first.source === second.source && first.speaker === second.speaker;
  const meansTheSame = ({ plain }: Wording): boolean =>
    isSameTurn || (!isUnanchored(plain) && (!dependsOnSpeaker(plain) || isSamePerson(first.speaker, second.speaker)));
  return (
    meansTheSame(first) &&
    meansTheSame(second) &&
    (first.plain === second.plain || differences(first.plain, second.plain).length === 0)
  );
}

/** Groups the repeats of a claim across reports: the same content words, amounts, names and polarity. It loads no model. */
export class RepeatGroups {
  /** The latest groups with each key. */
  readonly #alike = new Map<string, Group[]>();
  /** The keys that have had no repeat, oldest first. */
  readonly #single = new Set<string>();
  readonly #repeated = new Set<Group>();
  #lastGroup = 0;

  #groupOf(text: string, wording: Wording): Group {
    const key = keyOf(wording.plain);
    const alike = this.#alike.get(key) ?? [];
    const known = alike.find(({ first }) => isRepeat(first, wording));
    if (known) {
      this.#single.delete(key);
      this.#repeated.add(known);
      return known;
    }
    const group = { group: ++this.#lastGroup, text, count: 0, speakers: [], places: [], first: wording };
    this.#alike.set(key, [group, ...alike].slice(0, MOST_ALIKE));
    if (alike.length === 0) this.#single.add(key);
    if (this.#single.size > MOST_SINGLE_CLAIMS) {
      const [oldest = ""] = this.#single;
      this.#single.delete(oldest);
      this.#alike.delete(oldest);
    }
    return group;
  }

  #place({ index, time, page, ...claim }: Claim, source: string): number {
    if (claim.text.length > LONGEST_CLAIM) return ++this.#lastGroup;
    // A slice of a string keeps the whole of it alive, and so would keep every document in memory.
    const [text, speaker] = structuredClone([claim.text, claim.speaker] as const);
    const group = this.#groupOf(text, { plain: withPlainAmounts(plainClaim(text)), speaker, source });
    group.count++;
    if (group.places.length < MOST_PLACES) group.places.push({ source, index, speaker, time, page });
    const said = group.speakers.find((other) => other.speaker?.toUpperCase() === speaker?.toUpperCase());
    if (said) said.count++;
    else group.speakers.push({ speaker, count: 1 });
    return group.group;
  }

  /** The report, with a `group` for each check-worthy claim. */
  add<Listing extends Pick<Report, "source" | "claims">>(report: Listing): Listing {
    const inOrder = report.claims.filter(({ checkWorthy }) => checkWorthy).sort((a, b) => a.index - b.index);
    const groups = new Map(inOrder.map((claim) => [claim, this.#place(claim, report.source)]));
    return { ...report, claims: report.claims.map((claim) => ({ ...claim, group: groups.get(claim) })) };
  }

  /** The claims made more than once so far, the most frequent first. */
  repeated(): RepeatedClaim[] {
    return [...this.#repeated]
      .sort((a, b) => b.count - a.count || a.group - b.group)
      .map(({ first, ...repeat }) => repeat);
  }
}
