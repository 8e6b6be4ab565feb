import { type Candidate, type ClaimToVerify, LONGEST_CLAIM, type TaskOptions } from "@claims/core";
import { isEqualText } from "../compare/equal-text.ts";
import type { Judges } from "../judges.ts";
import { checkedDate } from "../occasion/rating-carries.ts";
import { isSamePerson } from "../occasion/same-person.ts";
import type { Parse } from "../parse/parse.ts";
import { stemsOf } from "../parse/stems.ts";
import type { Statement } from "../statements/statements-of.ts";
import { parseChecked } from "./checked-claim.ts";
import { namedReadings, type Reading, readingsOf } from "./readings.ts";
import { type Relation, relateFactCheck } from "./relate-fact-check.ts";

const MOST_REMEMBERED_CHECKS = 5000;
/** A check that the library did not flag is parsed only if the claim has this share of its words. */
const LEAST_SHARED = 1 / 3;

/** Relates fact-checks to claims. Each check and each statement is parsed once. */
export class RatingFinder {
  readonly #judges: Judges;
  readonly #checks = new Map<string, Parse>();

  constructor(judges: Judges) {
    this.#judges = judges;
  }

  #parsed(checked: Candidate): Parse {
    if (this.#checks.size > MOST_REMEMBERED_CHECKS) this.#checks.clear();
    return this.#checks.getOrInsertComputed(`${checkedDate(checked)} ${checked.quote}`, () => parseChecked(checked));
  }

  /** A function that relates one fact-check after another to this claim. */
  for(
    claim: ClaimToVerify,
    statements: readonly Statement[],
    options: TaskOptions,
  ): (checked: Candidate) => Promise<Relation> {
    let own: Reading[] | undefined;
    let stems: Set<string> | undefined;
    return async (checked) => {
      if (Math.max(claim.text.length, checked.quote.length) > LONGEST_CLAIM) return { relation: "related" };
      stems ??= stemsOf([claim.text, ...statements.map(({ text }) => text)].join(" "));
      const theirStems = stemsOf(checked.quote);
      if (!checked.isLikelyCheck && theirStems.intersection(stems).size < LEAST_SHARED * theirStems.size)
        return { relation: "related" };
      const theirs = this.#parsed(checked);
      // A check's own wording, "Says" and all, is read as the check is.
      if (statements[0] && isEqualText(claim.text, checked.quote)) {
        const parse = parseChecked({ ...checked, quote: claim.text, claimDate: claim.date, date: null });
        return relateFactCheck(
          { claim, readings: [{ statement: statements[0], parse }], checked, theirs },
          this.#judges,
          options,
        );
      }
      own ??= readingsOf(statements, claim);
      // The check may call by name the speaker who says "I".
      const names = [checked.claimant, claim.speaker?.includes(" ") ? claim.speaker : undefined];
      const name = names.find((each) => each && checked.quote.includes(each) && isSamePerson(each, claim.speaker));
      const readings = name ? [...own, ...namedReadings(own, name, claim)] : own;
      return relateFactCheck({ claim, readings, checked, theirs }, this.#judges, options);
    };
  }
}
