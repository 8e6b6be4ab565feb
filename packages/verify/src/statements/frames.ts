import { anyOf, speechPattern } from "../parse/any-of.ts";

/** The words that lead up to a statement inside a sentence, such as "They say that". */
export interface Frame {
  text: string;
  /** Whether it is of a kind that takes the statement for granted, as "It breaks my heart that" does. */
  mayVouch: boolean;
}

const REPORTING = anyOf(
  `says? said saying claim(?:s|ed|ing)? alleg\\w+ insists? (?:tells?|telling|told)_(?:me|us|you) believes? thinks? heard? doubt suppose imagine
  true myth lie idea notion evidence rumou?r`,
);
const REPORTED = speechPattern(
  `^.{0,80}?(?:${REPORTING},? that |${anyOf("(?:they|he|she|people|some|critics|i)_(?:say|says|said|claims?|thinks?|believes?)")},? (?!that )|\\bwhether )`,
);
/** What is known, forgotten or felt about is taken to be so (the factive predicates of Kiparsky and Kiparsky 1970). */
const FACTIVE = anyOf(
  `knows? remember recall forget(?:s|ting)? overlook ignor\\w+ reali[sz]e understand grasp note notice
  fact truth reality no_exaggeration secret coincidence surprise accident matter_of_(?:public_)?record record_show
  proud pleased glad delighted ashamed angry furious appalled saddened sorry shocked outraged shame disgrace scandal tragedy outrage pity sad tragic
  shocking shameful disgraceful outrageous appalling remarkable astonishing undeniable indisputable unacceptable heart blood delights saddens amazes worries sickens pains angers bothers`,
);
/** These vouch only in the first person. */
const AVOWING = anyOf(
  "remind\\w* point(?:ing)?_out mention admit stress emphasi[sz]e underline repeat reiterate confirm report announce assure_you tell_you",
);
const OWN_VOICE =
  "(?:it|what|all|i|we|you|let|here|there|every(?:one|body)|(?:most |many |few )?people|the (?:\\w+ )?(?:thing|fact|truth|reality|record|problem|point))\\b";
const VOUCHING = speechPattern(
  `^(?:(?=${OWN_VOICE})(?:[^,;:]{0,70}?${FACTIVE}|(?:i|we|let me)\\b[^,;:]{0,40}?${AVOWING})(?: (?!that\\b)[^ ,;:]+){0,4}?|the (?:\\w+ )?(?:thing|problem|trouble|point|result|reason(?: (?:why )?(?:i|we)\\b[^,]{0,40}?)?) is|(?:nobody|no one) (?:can |could )?(?:den(?:y|ies)|disputes?)|there(?:'s| is) no (?:doubt|question|denying)),? that `,
);
/** Whoever speaks of "the fact that" something is so grants it. */
const GRANTED = speechPattern(
  "^[^,;:]{0,60}? the fact that |^what (?:happened|matters|worries me|concerns me) (?:is|was) that ",
);
const KNOWN_TO_ALL = speechPattern(
  "^(?:(?:we|you) all knows?|every(?:one|body) knows|i can tell you|i(?:'m| am) telling you|let me tell you|(?:don't|never) forget) (?!that |wh|how |about )",
);
/** With one of these, even a factive frame settles nothing: "I don't know that", "I'd be proud to say that". */
const HEDGED = speechPattern(
  `^(?:i|we) (?:do not|don't|can't|cannot|won't)|${anyOf("if would(?!_(?:just_|like_to_)?(?:remind|point|note)) could might may wish hope want_to_be")}|'d\\b`,
);

export function frameOf(clause: string): Frame | undefined {
  const vouching = (GRANTED.exec(clause) ?? VOUCHING.exec(clause) ?? KNOWN_TO_ALL.exec(clause))?.[0];
  const reported = REPORTED.exec(clause)?.[0];
  if (vouching) return { text: vouching, mayVouch: !HEDGED.test(vouching) };
  return reported ? { text: reported, mayVouch: false } : undefined;
}
