import type { Parse } from "../parse/parse.ts";
import type { Setting } from "../statements/stance.ts";
import { isProperName } from "./named-subject.ts";

const NAME = String.raw`(?!(?:Mr|Mrs|Ms|Dr|I|\w+day|January|February|March|April|May|June|July|August|September|October|November|December)\b)\p{Lu}[\p{L}-]+`;
const OTHER_PLACE = new RegExp(
  String.raw`(?<=\b(?:(?<![Hh]ere )[Ii]n|[Tt]urn(?:ing)? to|[Ll]ook at|[Tt]ake|[Cc]onsider|[Nn]ow (?:for|to)|(?:talk|speak)(?:ing)? (?:about|of)|[Aa]s for|[Ww]hat about|visit\w*|went to) (?:the )?)${NAME}|${NAME}(?= is (?:a |quite |very )?(?:different|another))`,
  "u",
);
const OTHER_TIME = /\b(?:(?:1[89]|20)\d\ds?|\S+ (?:years|decades?) ago|back then|in those days)\b/i;
/** The subject of "Young people are struggling: unemployment is 20 percent". */
const GROUP =
  /^\p{Lu}\p{Ll}+ (?:people|families|women|men|workers|children|voters|households|graduates)(?= (?:are|have) )/u;

/**
 * The place, time or group that the speaker has just turned to, as in "Look at Texas.", where the statement names none
 * of its own. The same words may then be about something else than when they were checked.
 */
export function sceneOf({ before, lead }: Setting, parse: Parse): string | undefined {
  const earlier = `${before.at(-1) ?? ""} ${lead}`;
  const isNamed = parse.terms.some(isProperName);
  const isDated =
    parse.tenses[0] !== "past" ||
    parse.terms.some(({ time }) => time) ||
    !parse.words.some(({ word }) => /^w(?:as|ere)$|^had$/.test(word));
  const where = isNamed ? undefined : (OTHER_PLACE.exec(earlier) ?? GROUP.exec(lead))?.[0];
  const when = isDated ? undefined : OTHER_TIME.exec(earlier)?.[0];
  return [where, when].find((scene) => scene && !parse.text.includes(scene));
}
