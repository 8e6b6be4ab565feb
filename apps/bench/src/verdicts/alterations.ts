const PLACES = [
  "Texas",
  "Florida",
  "Ohio",
  "Wisconsin",
  "Georgia",
  "Virginia",
  "Oregon",
  "California",
  "China",
  "Mexico",
  "Iran",
  "Milwaukee",
  "Austin",
];
const PEOPLE = ["Obama", "Trump", "Clinton", "Romney", "Biden", "Bush", "McCain", "Walker", "Sanders"];
const OPPOSITES = [
  ["increased", "decreased"],
  ["highest", "lowest"],
  ["more", "less"],
  ["raised", "cut"],
  ["rose", "fell"],
  ["up", "down"],
  ["largest", "smallest"],
  ["supports", "opposes"],
  ["created", "destroyed"],
  ["higher", "lower"],
  ["legal", "illegal"],
  ["best", "worst"],
  ["voted for", "voted against"],
  ["richest", "poorest"],
  ["added", "lost"],
  ["allow", "forbid"],
  ["faster", "slower"],
];
const PERIODS = [
  ["year", "month"],
  ["years", "months"],
  ["day", "week"],
  ["decade", "century"],
];

const wholeWord = (options: string[]): RegExp => new RegExp(`\\b(?:${options.join("|")})\\b`);

function nextIn(options: string[]): (claim: string) => string {
  return (claim) =>
    claim.replace(wholeWord(options), (found) => options[(options.indexOf(found) + 1) % options.length] ?? found);
}

function otherOfPair(pairs: string[][]): (claim: string) => string {
  return (claim) =>
    claim.replace(
      wholeWord(pairs.flat()),
      (found) => pairs.find((pair) => pair.includes(found))?.find((word) => word !== found) ?? found,
    );
}

/** Swaps the first two names that are not merely listed together. */
function swapRoles(claim: string): string {
  const name = String.raw`\p{Lu}\p{Ll}+(?: \p{Lu}\p{Ll}+)*`;
  const pair = new RegExp(
    String.raw`(?<=\p{Ll} "?|^(?=${name} \p{Ll}+ed\b))(${name})((?: (?!and\b|or\b)[\p{Ll}\d$]+){1,8} )(${name})`,
    "u",
  );
  return claim.replace(pair, "$3$2$1");
}

/** Each makes another claim of a claim, or returns it unchanged where it does not apply. */
export const ALTERATIONS: Record<string, (claim: string) => string> = {
  number: (claim) => claim.replace(/\b(?!(?:19|20)\d\d\b)\d+/, (digits) => String(Number(digits) + 3)),
  place: nextIn(PLACES),
  person: nextIn(PEOPLE),
  period: (claim) =>
    /\b(?:19|20)\d\d\b/.test(claim)
      ? claim.replace(/\b(?:19|20)\d\d\b/, (year) => String(Number(year) - 4))
      : otherOfPair(PERIODS)(claim),
  direction: otherOfPair(OPPOSITES),
  polarity: (claim) =>
    / not\b/.test(claim)
      ? claim.replace(/ not\b/, "")
      : claim.replace(/\b(?:is|are|was|were|has|have|will)\b/, "$& not"),
  roles: swapRoles,
};
