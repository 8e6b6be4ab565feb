import { wordSet } from "../parse/any-of.ts";

// Model-written. A word that is on none of these lists must have its counterpart, so a gap here costs a verdict and never gives a wrong one.

/** Each line names one thing in a statistical bulletin. */
const SAME_MEASURE = `
  people person persons population inhabitant resident
  spend spent expenditure outlay
  build built complete completion construct
  crime offence offense
  unemployed unemployment jobless joblessness
  employment employ
  pay paid wage earnings earn earned salary
  death die died dying fatality killed
  birth born baby
  woman women female
  man men male
  child children
  home house dwelling
  sale sell sold
  admission admit admitted
  generate generation produce production output harvest
  emission emit emitted
  consume consumption use usage
  enrol enrolled enroll enrolment enrollment
  visit visitor
  journey trip
  migration migrate
  register registration
  apply application
  vaccinate vaccination
  collect collection
  catch caught
  arrive arrival
  injure injury
  evict eviction
  convict conviction
  cancel cancelled cancellation
  pupil student
  tonne ton
  loan lend lent
  suspend suspension
  lose lost loss
  national nationally nationwide
  supply provide
  murder homicide
  average mean
  week weekly
  month monthly
  day daily
  hour hourly
  economy gdp
  private privately
  defence defense
  kilometre kilometer km
  over above older plus +
  under below younger`;

const stem = (word: string): string =>
  word
    .replace(/(?<=\p{L}{2})i(?:es|ed)$/u, "y")
    .replace(/(?<=\p{L}{2}[^su])s$/u, "")
    .replace(/(?<=\p{L}{3})(?:ing|ed|e)$/u, "")
    .replace(/(?<=\p{L}{2})([bdgmnpt])\1$/u, "$1");

const KEYS = new Map(
  SAME_MEASURE.trim()
    .split("\n")
    .map((line) => line.trim().split(" ").map(stem))
    .flatMap((group) => group.map((word) => [word, group[0] ?? word] as const)),
);

/** What a word is compared by: the same for its inflections, and for other names of the same measure. */
export const keyOf = (word: string): string => KEYS.get(stem(word)) ?? stem(word);

export const keySet = (words: string): ReadonlySet<string> => new Set([...wordSet(words)].map(keyOf));

/** Words that say nothing of what was counted. */
export const EMPTY: ReadonlySet<string> = keySet(`
  a an the am is are was were be been being has have had having do does did there that which who it its their 's and
  in of on at for by to from as across among during than whose any all every each overall total altogether combined
  number level figure amount value worth count stand stood reach hit see saw seen come came amounted totalled totaled
  estimated estimate provisional revised official officially seasonally adjusted actual actually outturn final
  however therefore thus nevertheless meanwhile those only just also still again now currently sharply slightly steadily significantly marginally substantially further
  aged old year annual annually yearly calendar whole record remained`);

/** Kinds of place, and of other things that a table has a row for. */
export const CLASSES: ReadonlySet<string> = keySet(
  "region area country nation state province county district borough city town municipality territory authority sector category type group",
);

export const RATIOS: ReadonlySet<string> = keySet("rate share proportion percentage percent");

/** A source may name its unit where a claim does not. */
export const UNITS: ReadonlySet<string> = keySet(
  "minute hour day week month tonne kg kilogram hectare acre kilometre mile metre litre barrel gwh twh mwh kwh mw gw gigawatt megawatt mm millimetre degree unit head headcount",
);

/** Verbs that only join a counter to what is counted, as in "The port handled 40 ships". */
export const JOINING_VERBS: ReadonlySet<string> = keySet(
  `handle carry receive get got make made attract welcome log issue live take took taken place occur happen perform
  go went account up represent own contain hold held bring brought experience achieve suffer serve operate deliver report employ`,
);

/** Those who do the counting or the spending, whom a claim may leave out. */
export const COUNTERS: ReadonlySet<string> = keySet("police government council office authority crew official");

/** Nouns that only make another word countable, as in "measles cases". */
export const INSTANCES: ReadonlySet<string> = keySet("case incident instance");

/** Measures that every field has. A sentence with no other word is about the subject of its heading. */
export const ANY_FIELD: ReadonlySet<string> = keySet(`
  spend cost price pay employ job staff worker vacancy output sale export import revenue income profit investment funding budget
  death case incident admission wait time patient visit complaint emission use demand rate share average median week month people`);

/** What is counted here are people. */
export const PEOPLE: ReadonlySet<string> = keySet(
  "death birth patient pupil passenger worker employee prisoner claimant migrant adult child tourist smoker",
);

/** A heading with one of these narrows all that stands under it. */
export const NARROWING: ReadonlySet<string> = keySet(`
  young youth over under elderly pensioner child adult teenager woman man boy girl pupil graduate disabled ethnic foreign migrant
  rural urban coastal north south east west northern southern eastern western central private primary secondary`);

/** A heading with these says nothing that could narrow a figure. */
export const SIGNPOSTS: ReadonlySet<string> = keySet(`
  main key headline point finding result summary overview introduction highlight statistics statistical data indicator measure trend
  table figure chart bulletin release report survey latest selected annex appendix section chapter series activity performance
  detail breakdown quarterly month glance sheet download dataset labour labor market economy economic living condition work people`);

/** Beside a measure of its own, these only say what field a table is from. */
export const TOPICS: ReadonlySet<string> = SIGNPOSTS.union(
  keySet("health education housing crime justice environment energy transport finance price income trade tourism time"),
);

/** Words by which a figure is someone else's. */
export const REPORTING: ReadonlySet<string> = keySet(
  "say said told tell claim allege argue insist suggest assert according believe reportedly wrote",
);

/** Words by which a figure is not the document's own finding of what happened. */
export const NOT_A_FINDING: ReadonlySet<string> = REPORTING.union(
  keySet(`
  forecast project projection predict prediction expect expectation anticipate target goal aim plan planned propose proposal pledge promise
  scenario outlook assume assumption will would could should might may if unless`),
);
