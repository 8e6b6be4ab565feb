// English has several frames for one relation, with the parties in other places. Each is restated in one of them, so that
// the words can be aligned. The entailment model still reads the two sentences as they were.

const CONVERSES: Record<string, string> = {
  fewer: "more",
  less: "more",
  lower: "higher",
  smaller: "bigger",
  shorter: "longer",
  younger: "older",
  slower: "faster",
  poorer: "richer",
  colder: "warmer",
  lighter: "heavier",
  weaker: "stronger",
  worse: "better",
  cheaper: "more expensive",
  safer: "more dangerous",
};

/** A name, or one word: a party that has nothing hanging on it. */
const PARTY = String.raw`(?:[Tt]he )?(?:\p{Lu}[\p{L}-]*(?: \p{Lu}[\p{L}-]*)*|\p{L}+)`;
const SETTING = `(?: (?:in|on|at) .+)?`;

const AMOUNT = String.raw`(?:(?:about|over|nearly|almost|more than) )?\p{Sc}?\d[\d,.]*(?: [mb]illion| trillion)?(?: dollars| euros| pounds)?`;
/** People and events, which can double only in number. */
const COUNTED =
  "(?:\\S+(?:ers|ors|ists|ants|ents(?<!ments|rents)|ees(?<!fees)|ions(?<!pensions)|men)|people|children|deaths|crimes|cases|accidents|arrests|attacks|births|burglaries|robberies|thefts|visits|jobs|nurses|pupils)";
const DIMENSIONS: Record<string, string> = { length: "long", height: "high", width: "wide", depth: "deep" };

const RESTATEMENTS: [pattern: string, restated: (...parts: string[]) => string][] = [
  [
    `You (can )?(?:get|catch|develop) (.+?) (?:from|by) (.+)`,
    (can, effect, cause) => `${cause} ${can ? "can cause" : "causes"} ${effect}`,
  ],
  [
    `(.+?) (can give|gives?) (?:you|people) (.+)`,
    (cause, verb, effect) => `${cause} ${verb.replace("give", "cause")} ${effect}`,
  ],
  [`(.+?) (?:results? from|(?:is|are) (?:due to|the result of)) (.+)`, (effect, cause) => `${cause} causes ${effect}`],
  [`(?:You can see (.+?)|(.+?) can be seen) (from .+)`, (seen, same, from) => `${seen}${same} is visible ${from}`],
  [`(${PARTY}) lost to (${PARTY})(${SETTING})`, (loser, winner, rest) => `${winner} beat ${loser}${rest}`],
  [`(.+?) (?:(?:do|does)(?: not|n['’]t) have(?: any| an?)?) (.+)`, (owner, lacked) => `${owner} has no ${lacked}`],
  [
    String.raw`(.+?) did(?: not|n['’]t) (\p{Ll}+) (?:any|a single|one) (.+)`,
    (subject, verb, object) => `${subject} did ${verb} no ${object}`,
  ],
  [
    `There (?:is|are)(?: no| not an?|n['’]t an?|n['’]t any) (.+?) (?:that|who) (.+)`,
    (subject, rest) => `No ${subject} ${rest}`,
  ],
  [
    `(.+?) (gave|gives|paid|pays|sent|lent|sold|awarded|owes) (${PARTY}) (${AMOUNT})(${SETTING})`,
    (giver, verb, receiver, amount, rest) => `${giver} ${verb} ${amount} to ${receiver}${rest}`,
  ],
  [
    `(.+?) (provides?|provided|suppl(?:y|ies|ied)) (.+?) with (\\p{Ll}+)`,
    (giver, verb, receiver, thing) => `${giver} ${verb} ${thing} to ${receiver}`,
  ],
  [
    `The number of (?=(?:\\S+ ){0,2}${COUNTED} )(.+? (?:doubled|tripled|halved|rose|fell|dropped|risen|fallen|went|gone)\\b.*)`,
    (rest) => rest.replace(" has ", " have "),
  ],
  [
    `(${PARTY}) borrowed (${AMOUNT}) from (${PARTY})(${SETTING})`,
    (borrower, amount, lender, rest) => `${lender} lent ${amount} to ${borrower}${rest}`,
  ],
  [
    `(${PARTY}) made (.+?) (il)?legal(${SETTING})`,
    (maker, thing, isBan, rest) => `${maker} ${isBan ? "banned" : "legalized"} ${thing}${rest}`,
  ],
  [
    `((?:The|.+['’]s) (?:\\p{Ll}+est|most \\p{Ll}+|only|capital) ?.*?) (is|was) ((?:the )?\\p{Lu}\\S*(?: \\p{Lu}\\S*)*)`,
    (role, verb, name) => `${name} ${verb} ${role.replace(/^The/, "the")}`,
  ],
  [`One (\\p{L}+) in (\\w+) has (.+)`, (kind, whole, rest) => `One in ${whole} ${kind}s have ${rest}`],
  [
    `(${PARTY}) bought (.+?) from (${PARTY})(${SETTING})`,
    (buyer, thing, seller, rest) => `${seller} sold ${thing} to ${buyer}${rest}`,
  ],
  [
    `(.+? (?:people|staff|workers)) (work|worked) (?:at|for) (.+?)((?: in \\d{4})?)`,
    (staff, verb, employer, rest) => `${employer} ${verb === "work" ? "employs" : "employed"} ${staff}${rest}`,
  ],
  [`It was ((?:in|on) [^,]+?) that (.+)`, (when, rest) => `${rest} ${when}`],
  [`(.+?) was (opened|reopened|launched)( (?:in|on) .*\\d{4})`, (thing, verb, when) => `${thing} ${verb}${when}`],
  [
    `(.+? (?:ban|bans|banned|prohibits?|prohibited|outlawed)) selling (.+)`,
    (banning, goods) => `${banning} the sale of ${goods}`,
  ],
  [`The (?:cost|price) of (.+?) was (${AMOUNT})`, (thing, amount) => `${thing} cost ${amount}`],
  [
    `(${PARTY})['’]s (.+?) (?:is|are) the (\\p{Ll}+est|most \\p{Ll}+|worst) (in .+)`,
    (owner, thing, degree, among) => `${owner} has the ${degree} ${thing} ${among}`,
  ],
  [
    `(.+?) has an? (${Object.keys(DIMENSIONS).join("|")}) of (.+)`,
    (thing, dimension, size) => `${thing} is ${size} ${DIMENSIONS[dimension]}`,
  ],
  [
    String.raw`(${PARTY}) has an? (\p{Ll}+(?: \p{Ll}+)?) of (.*\d.*)`,
    (owner, measure, value) => `The ${measure} of ${owner} is ${value}`,
  ],
  [
    `(?:Building (.+?) cost (.+)|It cost (.+?) to build (.+))`,
    (built, price, samePrice, same) => `${built}${same} cost ${price}${samePrice} to build`,
  ],
  [
    String.raw`It(?: is|['’]s) (\p{Ll}+|against the law) to (\p{Ll}+?)e? (.+)`,
    (quality, verb, rest) => `${verb}ing ${rest} is ${quality}`,
  ],
  [
    String.raw`(${PARTY}) ((?:\p{Ll}+ ){1,2}?)(${Object.keys(CONVERSES).join("|")})((?: \p{Ll}+){0,3}) than (${PARTY})(${SETTING})`,
    (first, verb, degree, measure, second, rest) =>
      `${second} ${verb}${CONVERSES[degree]}${measure} than ${first}${rest}`,
  ],
];
const PATTERNS = RESTATEMENTS.map(([pattern, restated]) => ({ pattern: new RegExp(`^${pattern}$`, "u"), restated }));
/** In characters. */
const LONGEST_RESTATED = 200;

/** A sentence in the usual frame for what it says, or undefined where it already is. */
export function restated(sentence: string): string | undefined {
  if (sentence.length > LONGEST_RESTATED) return undefined;
  const bare = sentence.replace(/[.!]$/, "");
  for (const { pattern, restated } of PATTERNS) {
    const parts = pattern.exec(bare)?.slice(1);
    if (parts) return `${restated(...parts.map((part) => part ?? ""))}.`;
  }
  return undefined;
}
