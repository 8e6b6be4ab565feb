import { wordSet } from "./any-of.ts";

// English's closed classes. The tagger errs too often to be trusted with them.

export const PUNCTUATION: ReadonlySet<string> = wordSet(`. , ; : ! ( ) [ ] " ' “ ” ‘ ’ „ « » \` - ‐ ‑ – — -- ... …`);
export const ARTICLES: ReadonlySet<string> = wordSet("a an the");
export const BE: ReadonlySet<string> = wordSet("am is are was were be been being");
export const HAVE: ReadonlySet<string> = wordSet("has have had having");
export const DO: ReadonlySet<string> = wordSet("do does did");
export const MODALS: ReadonlySet<string> = wordSet("will would can could may might must shall should");
export const NEGATIONS: ReadonlySet<string> = wordSet("not no never none nobody nothing neither nor nowhere");
export const PREPOSITIONS: ReadonlySet<string> = wordSet(
  `about above across after against along among amongst around as at before behind below beneath beside between beyond by despite
  during except for from in inside into like near of on onto outside over per since than through throughout till to toward towards
  under unlike until upon versus via with within without`,
);
export const SUBORDINATORS: ReadonlySet<string> = wordSet(
  "if unless when whenever while whereas although though because whether once where wherever provided",
);
export const RELATIVES: ReadonlySet<string> = wordSet("that which who whom");
export const SUBJECT_PRONOUNS: ReadonlySet<string> = wordSet("i we you he she it they");
export const POSSESSIVES: ReadonlySet<string> = wordSet("my our your his her its their");
export const THIRD_PERSON: ReadonlySet<string> = wordSet("he him his she her it its they them their");
export const MONTHS: readonly string[] =
  "january february march april may june july august september october november december".split(" ");
export const WEEKDAYS: readonly string[] = "monday tuesday wednesday thursday friday saturday sunday".split(" ");
export const TITLES: ReadonlySet<string> = wordSet(
  `mr mrs ms miss dr doctor prof professor sir sen senator rep representative congressman congresswoman gov governor president mayor
  secretary speaker judge justice minister chancellor councillor councilor councilman councilwoman commissioner premier prime sheriff treasurer`,
);
/** Words that add stress and nothing else. */
export const EMPHASIS: ReadonlySet<string> = wordSet(
  "actually really literally indeed now currently whopping staggering",
);
/** Things of one country that may be in another, so that "Iran's embassy" is not "the embassy in Iran". */
export const FOUND_ABROAD: ReadonlySet<string> = wordSet(
  `troop soldier force army navy military base citizen national tourist refugee migrant spy agent diplomat ambassador embassy consulate
  investment spending aid export import company firm attack strike bombing killing war intervention influence taxpayer`,
);
