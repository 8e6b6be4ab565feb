import { wordSet } from "../parse/any-of.ts";
import { WEEKDAYS } from "../parse/word-classes.ts";

// There are too many ways of saying "let me be honest" to list, but they are made of few words. None of these can narrow,
// hedge or deny a claim.

/** Words for saying something, which vouch for it only in the speaker's own mouth. */
const SAYING = wordSet(
  `say said saying tell telling told repeat put mention mentioned add stress point make get remind reminding assure promise
  guarantee swear noted note emphasize emphasise spell underline`,
);
/** An aside has at least one of these, or of the words for saying. */
const TALK = wordSet(
  `honest honestly frank frankly blunt bluntly clear clearly plain plainly straight simple simply serious seriously candid candidly brutally
  truth fact facts reality record respect thing point deal kicker catch part news fun interesting excuse pardon important importantly matters crucial crucially amazing incredible
  shocking astonishing sad sadly unfortunately remember know knows mean listen look see hear face mind trust believe understand
  well so now right ok okay alright yeah yes oh hey like anyway basically actually obviously thank thanks please folks friends everybody everyone
  y'know mm-hmm uh-huh bless mm mmm uh um er ah hmm wait guess get check finish continue`,
);
const GLUE = wordSet(
  `i i'm i'll i've me my we we've us you you'll your all let let's can just will am is are be have to and but as the a an this that that's here here's it it's
  of for with on in out up again once more one another very much perfectly quite totally absolutely completely really crystal too before earlier
  how shall when come down him her already always often many times today tonight yesterday something about what want going gonna need got due first best worst way ${WEEKDAYS.join(" ")}`,
);
const FIRST_PERSON = /^(?:i|i'm|i'll|i've|me|let's|we|we've|to)$/;
/** "You hear it all the time" and "you believe that" are about others' words. */
const OF_OTHERS =
  /\byou(?:'ll)? (?:\w+ )?(?:hear|believe|say|said|tell|told)\b|^(?:i|we) (?:hear|believe|guess|understand)\b/;
const MOST_WORDS = 9;

/** Whether a stretch between pauses is only talk about the talk, such as "to be perfectly honest with you". */
function isAside(stretch: string): boolean {
  const plain = stretch.toLowerCase().replaceAll("’", "'").trim();
  const words = plain.split(/\s+/);
  if (
    words.length > MOST_WORDS ||
    OF_OTHERS.test(plain) ||
    !words.every((word) => SAYING.has(word) || TALK.has(word) || GLUE.has(word))
  )
    return false;
  const isOwnSaying = words.some((word) => SAYING.has(word)) && words.some((word) => FIRST_PERSON.test(word));
  return (
    isOwnSaying || (words.some((word) => TALK.has(word)) && words.every((word) => TALK.has(word) || !SAYING.has(word)))
  );
}

const PAUSE = /((?:(?<!\d),|,(?!\d)|:(?= )| ?[—–](?!\d)| --|\.\.\.|…) ?)/;

/** A sentence without its asides. */
export function withoutAsides(said: string): string {
  const sentence = said.replace(/ \(([^()]+)\)/g, (whole, inner: string) => (isAside(inner) ? "" : whole));
  const [, body = "", end = ""] = /^(.*?)([.!?]*)$/s.exec(sentence) ?? [];
  const parts = body.split(PAUSE);
  const last = parts.length - 1;
  // Even places hold words, and odd ones the pauses between. A closing question may turn the whole into one.
  const place =
    last === 0
      ? -1
      : parts.findIndex((part, index) => index % 2 === 0 && isAside(part) && !(index === last && end.includes("?")));
  if (place < 0) return sentence;
  const joint = place > 0 && place < last ? " " : "";
  return `${parts.slice(0, Math.max(0, place - 1)).join("")}${joint}${parts.slice(place + 2).join("")}${end}`;
}
