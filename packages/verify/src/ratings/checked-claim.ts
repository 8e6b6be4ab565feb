import type { LibraryEntry } from "@claims/core";
import { checkedDate } from "../occasion/rating-carries.ts";
import { type Parse, parse } from "../parse/parse.ts";
import { withoutFillers } from "../statements/fillers.ts";
import { withCapital } from "../statements/with-capital.ts";

const REPORTED =
  /^\s*(?:(?:(?:an? )?(?:viral |online |social media |facebook )?(?:posts?|videos?) )(?:claims?|says?)|says|say|said|claims that|claimed that|states that|tweets that|tweeted that)\b(?: that\b)?[:,]?\s*/i;
/** After "Says", a "she" that no name comes before is the claimant. */
const CLAIMANT = /^([^\p{Lu}]*?)\b(?:(s?he)(['’]s| is| has| was)?|his|her)\b/u;
/** The "(VTA)" after "Ventry Transit Authority". */
const INITIALS = /(?<=(\p{Lu})\S* (?:\S+ ){0,3}\p{Lu}\S*) \(\1\p{Lu}{2,5}\)/gu;
const FIRST_PERSON_VERBS: Record<string, string> = { " is": " am", " has": " have", "'s": " have", "’s": " have" };

/** A checked claim as its claimant would have said it: without the fact-checker's "Says", or quotation marks around it. */
export function parseChecked(checked: LibraryEntry): Parse {
  const { claimant } = checked;
  const unnamed = claimant && checked.quote.startsWith(claimant) ? checked.quote.slice(claimant.length) : "";
  const credit = `According to ${claimant}, `;
  const uncredited = checked.quote.startsWith(credit) ? checked.quote.slice(credit.length) : checked.quote;
  const quote = (REPORTED.test(unnamed) ? unnamed : uncredited).replace(INITIALS, "");
  const bare = withoutFillers(quote.replace(REPORTED, "").replace(/^["“]([^"“”]*)["”]\.?\s*$/, "$1"));
  const own =
    /^\s*(?:sa|claim|state|tweet)/i.test(quote) && REPORTED.test(quote)
      ? bare.replace(
          CLAIMANT,
          (_, before: string, subject?: string, verb = "") =>
            before + (subject ? `I${FIRST_PERSON_VERBS[verb] ?? verb}` : "my"),
        )
      : bare;
  const rest = own === bare ? own : own.replace(/^([^\p{Lu}]*(?:I [^\p{Lu}]*?)?)\b(?:his|her)\b/u, "$1my");
  return parse(withCapital(rest), checkedDate(checked));
}
