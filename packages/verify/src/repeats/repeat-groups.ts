import { type Claim, type RepeatedClaim, type Report, unifySpeakerNames } from "@claims/core";
import { compare } from "../compare/comparison.ts";
import { isEqualText } from "../compare/equal-text.ts";
import { isSamePerson } from "../occasion/same-person.ts";
import { type Parse, parse } from "../parse/parse.ts";
import { statementsOf } from "../statements/statements-of.ts";
import { repeatKey, type Sighting } from "./repeat-key.ts";

/** Beyond this, the wording that has gone longest without a repeat is forgotten. */
const MOST_SINGLE_CLAIMS = 100_000;
const MOST_PLACES = 10;
const MOST_ALIKE = 20;
/** In characters. A longer text is given a group of its own. */
const LONGEST_REPEAT = 1000;

interface Group extends Omit<RepeatedClaim, "speakers"> {
  first: Sighting;
  /** Made when it is first compared with other words. */
  parsed?: Parse;
  /** By the label that each document gives its speaker. */
  counts: Map<string | null, number>;
}

/** Groups the repeats of a claim across reports: asserted sentences whose words align completely. It loads no model. */
export class RepeatGroups {
  /** The latest groups with each key. */
  readonly #alike = new Map<string, Group[]>();
  /** The keys that have had no repeat, oldest first. */
  readonly #single = new Set<string>();
  readonly #repeated = new Set<Group>();
  #lastGroup = 0;

  #groupOf(text: string, sighting: Sighting): Group {
    const { key, isPersonal } = repeatKey(sighting);
    const alike = this.#alike.get(key) ?? [];
    let parsed: Parse | undefined;
    const known = alike.find((group) => {
      const { statement, speaker, date } = group.first;
      if (isPersonal && speaker !== sighting.speaker && !isSamePerson(speaker, sighting.speaker)) return false;
      if (date === sighting.date && isEqualText(statement, sighting.statement)) return true;
      group.parsed ??= parse(statement, date);
      parsed ??= parse(sighting.statement, sighting.date);
      return compare(parsed, group.parsed).differences.length === 0;
    });
    if (known) {
      this.#single.delete(key);
      this.#repeated.add(known);
      return known;
    }
    const group = { group: ++this.#lastGroup, text, count: 0, counts: new Map(), places: [], first: sighting };
    this.#alike.set(key, [group, ...alike].slice(0, MOST_ALIKE));
    if (alike.length === 0) this.#single.add(key);
    if (this.#single.size > MOST_SINGLE_CLAIMS) {
      const [oldest = ""] = this.#single;
      this.#single.delete(oldest);
      this.#alike.delete(oldest);
    }
    return group;
  }

  #place({ index, time, page, date = null, ...claim }: Claim, source: string): number {
    // A program may have made the claim by itself, with no statements.
    const whole = claim.statements ? { text: claim.statements[0], doubt: claim.doubt } : statementsOf(claim)[0];
    if (claim.text.length > LONGEST_REPEAT || (whole?.doubt && whole.doubt !== "guessed")) return ++this.#lastGroup;
    // A slice of a string keeps the whole of it alive, and so would keep every document in memory.
    const { text, speaker, statement } = structuredClone({
      text: claim.text,
      speaker: claim.speaker,
      statement: (!whole?.doubt && whole?.text) || claim.text,
    });
    const group = this.#groupOf(text, { statement, speaker, date, source });
    group.count++;
    if (group.places.length < MOST_PLACES) group.places.push({ source, index, speaker, time, page });
    group.counts.set(speaker, (group.counts.get(speaker) ?? 0) + 1);
    return group.group;
  }

  /** The report, with a `group` for each check-worthy claim. */
  add<Listing extends Pick<Report, "source" | "claims">>(report: Listing): Listing {
    const inOrder = report.claims.filter(({ checkWorthy }) => checkWorthy).sort((a, b) => a.index - b.index);
    const groups = new Map(inOrder.map((claim) => [claim, this.#place(claim, report.source)]));
    return { ...report, claims: report.claims.map((claim) => ({ ...claim, group: groups.get(claim) })) };
  }

  /** The claims made more than once so far, the most frequent first. A person has one name, whatever each document calls them. */
  repeated(): RepeatedClaim[] {
    const groups = [...this.#repeated].sort((a, b) => b.count - a.count || a.group - b.group);
    const names = unifySpeakerNames(
      groups.flatMap(({ counts }) => [...counts.keys()].filter((label) => label !== null)),
    );
    const nameOf = (label: string | null): string | null => (label && names.get(label)) ?? label;
    return groups.map(({ group, text, count, counts, places }) => {
      const byPerson = new Map<string | null, number>();
      for (const [label, times] of counts) byPerson.set(nameOf(label), (byPerson.get(nameOf(label)) ?? 0) + times);
      const speakers = [...byPerson].map(([speaker, times]) => ({ speaker, count: times }));
      return {
        group,
        text,
        count,
        speakers,
        places: places.map((place) => ({ ...place, speaker: nameOf(place.speaker) })),
      };
    });
  }
}
