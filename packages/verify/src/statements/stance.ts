import type { Doubt } from "@claims/core";
import { stemsOf } from "../parse/stems.ts";
import {
  ABOUT_WORDS,
  BARE_NEGATION,
  CLIMBING_DOWN,
  DENYING,
  LIMITING,
  LIST_OF_ERRORS,
  LOOKS_BACK,
  OWN_OPINION,
  OWN_VOICE,
  POINTS_AT_WORDS,
  REBUTTING,
  REPORTING,
  SUPPOSING,
  VOUCHING,
} from "./cues.ts";

/** What is said around a statement: earlier sentences, the rest of its own sentence, and later sentences. */
export interface Setting {
  before: readonly string[];
  lead: string;
  tail: string;
  after: readonly string[];
}

const SHORT_REMARK = 60;

const withoutVouching = (text: string): string => text.replace(VOUCHING, "");

/** Whether a quotation is still open at the end of a text. */
function isQuoting(text: string): boolean {
  return /(?:“|(?<=^|[\s(:,])")[^"”]*$/.test(text);
}

/** Whether a remark takes up a statement's own words with a negation. */
function negates(remark: string, statement: string): boolean {
  const negation = /\b(?:not?|never)\b|n['’]t\b/i;
  return (
    negation.test(remark) && !negation.test(statement) && stemsOf(remark).intersection(stemsOf(statement)).size >= 2
  );
}

/** What speaks against a statement's being asserted, by the words around it. No doubt here does not yet show that it is. */
export function doubtAbout(statement: string, { before, lead, tail, after }: Setting): Doubt | undefined {
  const [next = "", later = ""] = after.map(withoutVouching);
  const previous = withoutVouching(before.at(-1) ?? "");
  const opening = [lead && withoutVouching(lead), LOOKS_BACK.test(previous) ? "" : previous];
  const closing = [withoutVouching(tail), next, later.length < SHORT_REMARK ? later : ""].filter(Boolean);
  if (
    /\?["”'’)!]*$/.test(statement) ||
    /^(?:is|are|was|were|did|does|do|has|have) (?:it|you|they|there|the)\b/i.test(lead)
  )
    return "asked";
  if (
    closing.some((text) => DENYING.test(text) || BARE_NEGATION.test(text)) ||
    opening.some((text) => DENYING.test(text)) ||
    [tail, next].some((text) => REBUTTING.test(text)) ||
    negates(next, statement) ||
    before.some((text) => LIST_OF_ERRORS.test(text) && !LOOKS_BACK.test(text))
  )
    return "denied";
  // A forecast stays under the condition that came before it.
  const isConditional =
    /\b(?:will|would)\b|['’]ll\b/.test(statement) && /\b(?:if|unless|should|once)\b/i.test(`${lead} ${previous}`);
  if (isConditional || [...opening, ...before.slice(-2), ...closing].some((text) => SUPPOSING.test(text)))
    return "supposed";
  const isInQuotes =
    (/^["“].*["”]\.?$/.test(statement) && before.length + after.length > 0) || isQuoting([...before, lead].join(" "));
  const isIntroduced =
    (lead.endsWith(":") && !OWN_VOICE.test(lead)) || [lead, previous, next].some((text) => ABOUT_WORDS.test(text));
  // A neighbour that reports something at length has its own words to report.
  const pointing = [opening[1] ?? "", next]
    .map((text) => text.replace(OWN_OPINION, ""))
    .filter((text) => text.length < SHORT_REMARK || POINTS_AT_WORDS.test(text));
  if (isInQuotes || isIntroduced || [lead, tail, ...pointing].some((text) => REPORTING.test(withoutVouching(text))))
    return "reported";
  return closing.slice(0, 2).some((text) => LIMITING.test(text) || CLIMBING_DOWN.test(text)) ? "limited" : undefined;
}
