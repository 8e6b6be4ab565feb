import { type Claim, contentWords, type RepeatedClaim, type Report, textKey } from "@claims/core";
import { differences, plainClaim, stems } from "../compare/differences.ts";
import { isSamePerson } from "../compare/names.ts";
import { quantities, quantityKey, withPlainAmounts } from "../compare/quantities.ts";
import { dependsOnSpeaker, isUnanchored } from "../occasion.ts";

/** Beyond this, the claim that has gone longest without a first repeat is forgotten. */
const MOST_SINGLE_CLAIMS = 100_000;
const [MOST_PLACES, LONGEST_CLAIM] = [10, 1000];
/** Words that a speaker adds or drops without changing the claim. */
const FILLER =
  /^(?:actually|really|literally|frankly|honestly|basically|again|well|look|um|uh|folks|%|percent|dollars|[mb]illion)$/;

interface Group extends RepeatedClaim {
  plain: string;
  /** Set where the words mean something only in this speaker's mouth, or only in this document. */
  owner?: { speaker: string | null; source: string };
}

/** Groups the repeats of a claim across reports: the same content words, amounts, names and polarity. It loads no model. */
export class RepeatGroups {
  /** By their content words. Those said once are in the order in which they came. */
  readonly #single = new Map<string, Group[]>();
  readonly #repeated = new Map<string, Group[]>();
  #lastGroup = 0;

  #place(claim: Claim, source: string): number {
    const { index, time, page } = claim;
    // A slice of a string keeps the whole of it alive, and so would keep every document in memory.
    const [text, speaker] = structuredClone([claim.text, claim.speaker] as const);
    if (text.length > LONGEST_CLAIM) return ++this.#lastGroup;
    const plain = withPlainAmounts(plainClaim(text));
    // Amounts are compared by value, so their spelling is kept out of the key.
    const wording = contentWords(plain).filter((word) => quantities(word).length === 0 && !FILLER.test(word));
    const key = [...stems(wording.join(" ")), ...quantities(plain).map(quantityKey)].sort().join(" ");
    const isOwned = ({ owner }: Group): boolean =>
      !owner ||
      (owner.source === source && owner.speaker === speaker) ||
      (!isUnanchored(plain) && isSamePerson(owner.speaker, speaker));
    const alike = this.#repeated.get(key) ?? this.#single.get(key) ?? [];
    const isSpeakers = dependsOnSpeaker(plain) || isUnanchored(plain);
    const known = alike.find(
      (other) =>
        Boolean(other.owner) === isSpeakers &&
        isOwned(other) &&
        (other.plain === plain || differences(plain, other.plain).length === 0),
    );
    const group = known ?? {
      group: ++this.#lastGroup,
      text,
      plain,
      count: 0,
      speakers: [],
      places: [],
      owner: isSpeakers ? { speaker, source } : undefined,
    };
    if (known) this.#single.delete(key);
    else alike.push(group);
    // Of the many owners that one wording may have, only the latest that said it once are remembered.
    const kept = alike.filter(
      ({ count }, place) => count > 1 || place >= alike.length - MOST_PLACES || alike[place] === group,
    );
    (known || this.#repeated.has(key) ? this.#repeated : this.#single).set(key, kept);
    if (this.#single.size > MOST_SINGLE_CLAIMS) this.#single.delete(this.#single.keys().next().value ?? "");

    group.count++;
    if (group.places.length < MOST_PLACES) group.places.push({ source, index, speaker, time, page });
    const said = group.speakers.find((other) => textKey(other.speaker ?? "") === textKey(speaker ?? ""));
    if (said) said.count++;
    else group.speakers.push({ speaker, count: 1 });
    return group.group;
  }

  /** The report, with a `group` for each check-worthy claim. */
  add(report: Report): Report {
    const inOrder = report.claims.filter(({ checkWorthy }) => checkWorthy).sort((a, b) => a.index - b.index);
    const groups = new Map(inOrder.map((claim) => [claim, this.#place(claim, report.source)]));
    return { ...report, claims: report.claims.map((claim) => ({ ...claim, group: groups.get(claim) })) };
  }

  /** The claims made more than once so far, the most frequent first. */
  repeated(): RepeatedClaim[] {
    return [...this.#repeated.values()]
      .flat()
      .filter(({ count }) => count > 1)
      .sort((a, b) => b.count - a.count || a.group - b.group)
      .map(({ group, text, count, speakers, places }) => ({ group, text, count, speakers, places }));
  }
}
