import { anyOf, speechPattern } from "../parse/any-of.ts";
import { withoutAsides } from "./asides.ts";

// What a speaker can add or drop without changing what is claimed, or how firmly.

const HESITATION = /,? (?:u+[hm]+|uhm|e+rm?|a+h+|eh|h+m+)\b(?![-'’])[,.]*(?= )/g;
const OPENING_HESITATION = /^(?:[Uu]+[hm]+|[Ee]rm?|[Aa]h)\b[,.]* /;

const CAPTION_MARK =
  /^>>+ ?| ?[[(](?:applause|laughter|cheers|cheering|coughs|sighs|laughs|pause|music|crosstalk)[\])]/gi;
/** A word that was begun and begun again: "Pal- Paloria". */
const BROKEN_OFF = /(?<![\p{L}-])(\p{L}+)[-—–],? (?=\1)/giu;

/** A figure that the speaker takes back at once: "18, sorry, 80". */
const CORRECTED =
  /(?<![\p{L}\d,.])\p{Sc}?\d(?:[\d,.]*\d)?(?:,| ?[—–]) ?(?:(?:no, )?(?:sorry|i mean|excuse me|i beg your pardon)|or rather|make that|no)(?:,| ?[—–]) ?(?:in (?=\d{4}\b))?(?=\p{Sc}?\d)/giu;

const KNOWN_TO_ALL =
  "as_(?:you|we|i|every(?:one|body))(?:'ve)?_(?:(?:all|well|already|may|will|have|often|just)_)*(?:knows?|said|say|mentioned|noted|remember|recall|learn(?:ed|t)|are_aware)(?:_before|_earlier|_many_times|_(?:at|in)_school)?";
const ASIDE = anyOf(
  `you_know you_see i_mean like look listen well ok okay all_right alright folks frankly quite_frankly honestly actually basically literally
  obviously clearly seriously truly sadly unfortunately incredibly amazingly shockingly remarkably astonishingly again once_again of_course in_fact indeed
  by_the_way believe_me trust_me believe_it_or_not mind_you remember to_be_(?:honest|clear|frank|blunt)(?:_with_you)? for_the_record make_no_mistake
  (?:my_)?(?:friends?|colleagues|fellow_\\w+) ladies_and_gentlemen guys everybody everyone sir ma'am m(?:r\\.?|adame?|ister)_(?:deputy_)?(?:speaker|president|chair\\w*|mayor)
  i_tell_you i(?:'m|_am)_telling_you let_me_tell_you ${KNOWN_TO_ALL}`,
);
const OPENING_ASIDE = anyOf(
  `and but so now oh yes yeah no hey see anyway also plus besides moreover furthermore however meanwhile first first_of_all first_off second secondly third finally
  lastly (?:one_more|another|one_last)_(?:thing|point) for_(?:example|instance|starters|one_thing) after_all in_(?:short|truth|reality|other_words) as_a_matter_of_fact as_it_happens at_the_end_of_the_day
  with_(?:all_)?(?:due_)?respect in_all_honesty truth_be_told (?:simply|plainly)_put put_simply what(?:'s|_is)_more on_top_of_that
  (?:fun_)?fact (?:the_)?bottom_line news_?flash breaking(?:_news)? reminder no_doubt_about_it`,
);
const CLOSING_ASIDE = anyOf(
  "right yeah period full_stop end_of_story plain_and_simple no_question(?:_about_it)? no_less you_understand for_(?:goodness|heaven|god)'?s?_sake",
);
/** Openings that vouch for what follows. */
const VOUCHING = `(?:${[
  String.raw`(?:the )?(?:(?:simple|plain|honest|sad|hard|real|basic|bottom|good|bad|ugly) )?(?:facts?|truth|reality|point|thing|line|news|problem)(?: of the matter)?(?: here)? (?:is|are|remains)(?: this| simple)?(?: that\b|[,:])`,
  String.raw`the (?:fact|truth|reality)(?: of the matter)? is\b`,
  String.raw`it(?:'s| is) (?:an? (?:\w+ )?(?:fact|disgrace|scandal|shame|outrage)|true|no secret|worth (?:noting|remembering)|outrageous|disgraceful) that\b`,
  String.raw`what (?:happened|i know|we know|i(?:'m| am) (?:saying|telling you)|(?:most )?people (?:forget|don't (?:know|reali[sz]e))) is(?: that\b|,)`,
  String.raw`(?:i|we|you|we all|you all|every(?:one|body)) knows?(?: for a fact)? that\b`,
  String.raw`(?:i want you to|you (?:should|need to|have to|must)|please|let(?:'s| us)) (?:know|remember|understand|note) that\b`,
  String.raw`(?:remember|note|keep in mind|bear in mind|(?:don't|never|let(?:'s| us) not) forget)(?: that\b|[,:])`,
  String.raw`(?:i(?: can| will|'ll|'m here to| am here to| want to| must| have to)|let me)(?: just)? (?:tell you|remind you|assure you|point out|repeat|confirm|be clear) that\b`,
  String.raw`i(?:'m| am) (?:proud|happy|pleased|sorry|sad) (?:to (?:say|report|announce|tell you) )?that\b`,
].join("|")})`;
/** These need no comma after them. */
const BARE_OPENING = anyOf(
  `and but so(?!_(?:far|many|much|long|few|little|called)|-) in_fact of_course by_the_way frankly honestly actually basically okay meanwhile (?:look|listen|well)(?=_(?!at|to|for|over|under|above|below)\\w+_\\w)
  (?:you_know|i_mean)(?!_(?:what|who|how|why|where|when|that))`,
);
const PAUSE = "(?:,| ?[—–]| --)";

const OPENING = speechPattern(
  `^(?:(?:${ASIDE}|${OPENING_ASIDE})(?:${PAUSE}|[:!])|${VOUCHING}|${BARE_OPENING}(?= )) *`,
  "i",
);
const INSIDE = speechPattern(`${PAUSE} ?${ASIDE}${PAUSE}(?= ?\\S)`, "gi");
const CLOSING = speechPattern(`${PAUSE} ?(?:${ASIDE}|${CLOSING_ASIDE})[.!?]*$`, "i");
const SEEKS_AGREEMENT = /\b(?:right|ok|okay|yeah|you (?:know|see|understand))\?$/i;
/** A restart, as in "at, at Corrin" or "the the". A name or a number may be doubled on purpose. */
const RESTART =
  /(?<![\p{L}\d'’-])(?:((?:\p{Ll}+|The|An?|I|We|They|It|In)(?: \p{Ll}+){0,2})(?:,| ?[—–]| --?|\.\.\.|…) ?|(the|an?|of|in|on|at|to|for|from|with|after|before|and|is|was|has|we|they|i) )(?=\1\2(?![\p{L}\d'’-]))/giu;

function untilUnchanged(text: string, change: (text: string) => string): string {
  const changed = change(text);
  return changed === text ? text : untilUnchanged(changed, change);
}

/** A sentence without hesitations, restarts, asides and a speaker's warm-up. */
export function withoutFillers(sentence: string): string {
  const bare = untilUnchanged(sentence.replace(/\s+/g, " ").trim(), (text) =>
    withoutAsides(
      untilUnchanged(text.replace(CORRECTED, ""), (rest) => rest.replace(OPENING, "").replace(OPENING_HESITATION, "")),
    )
      .replace(CAPTION_MARK, "")
      .replace(/(?<=^The [^,]{3,40}), (?:they|it)(?= (?:is|are|has|have|was|were) )/, "")
      .replace(/(?<= is) it['’]s\b/, "")
      .replace(/ thank you(?: very much)?(?=[.!]?$)/i, "")
      .replace(BROKEN_OFF, "")
      .replace(HESITATION, "")
      .replace(INSIDE, " ")
      .replace(CLOSING, (closing) => (closing.endsWith("?") && !SEEKS_AGREEMENT.test(closing) ? "?" : "."))
      .replace(RESTART, (restart) => (/^\p{Lu}\p{Ll}{4}|\d/u.test(restart) ? restart : ""))
      .replace(/ {2,}/g, " ")
      .trim(),
  );
  return /\p{L}/u.test(bare) ? bare : sentence.trim();
}
