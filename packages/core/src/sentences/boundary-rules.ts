// Corrections to wink-nlp's boundaries. The titles follow the Associated Press's abbreviations.

import { anyOf } from "../any-of.ts";

const TITLE = anyOf(`mr mrs ms mx messrs dr drs prof rev fr msgr hon pres gov govs sen sens rep reps amb sec atty asst
  dist supt insp det gen lt col maj capt sgt cpl pvt pfc spc adm cmdr brig mt ft vs v rt cllr cllrs coun ald
  assoc treas secy cdr comdr lieut ens supv comm commr cong assemb asm dep adj govt dept cf mme mlle pte`);
const BEFORE_NUMBER =
  anyOf(`no nos vols? arts? secs? sect ch chap figs? pp p pg paras? pt cl sched subsec tab eq ed ver ext
  apt ste rm rte hwy props? meas ref div res amdt amend ord doc stat supp cir reg op c ca avg max min est jan feb mar apr jun jul aug
  sept sep oct nov dec`);
/** These are no words in their own right, and hardly ever end a sentence. */
const SHORT_FORM =
  anyOf(`al approx avg cf viz ibid esp incl excl dept govt natl intl univ assn corp inc ltd co bros jr sr etc
  ave blvd rd lbs? oz ft sq yrs? hrs? mins? mos? pct mln bln mn bn tn`);
/** As in "H. Res. 412", "S. Con. Res. 5", "Pub. L. 117" and "Fed. Reg.". */
const CITATION =
  /(?:\b[HS]\. ?(?:(?:J|Con)\.)?|\b(?:Pub|Fed|Exec|Cong)\.|\bPub\. L\.)\|(?:(?:Res|Con|Rept?|Doc|Amdt|Reg|Rec|[JLR])\.|Order\b|\d)/;
const OPENER = anyOf(`The A An This That These Those There Here It Its He She They We I You His Her Their Our My Your
  And But So Yet Or Now Then Well However Meanwhile Also Still If When While Because Although Since After Before In On
  At For By What Why How Who Where Did Do Does Is Are Was Were Let Not No Yes Most Many Some Every Nobody Thank`);
const INSTITUTION = anyOf(`Senate House Congress Government Army Navy Marines Military Treasury Embassy Constitution
  Capitol Census Mint Court Courts Parliament Council Commission Assembly Attorney Ambassador President Senators?
  Charter Steel Bank Open Olympics?`);
const FINITE_VERB = anyOf(`is are was were has have had do does did will would can could may might must should
  \\p{Ll}{2,}ed rose fell grew went came took said says kept left lost won hit cut paid`);

const ENDS_WITH_TITLE = new RegExp(`(?:^|[^\\p{L}'’])${TITLE}\\.$`, "iu");
/** A capitalised word with no vowel, such as "Cmsr.", is short for something. These few come after a name. */
const ENDS_WITHOUT_VOWEL = /\b(?!Jr|Sr|St|Rd|Blvd|Ltd|Hm)[B-DF-HJ-NP-TV-XZ][b-df-hj-np-tv-xz]{1,4}\.$/;
const ENDS_BEFORE_NUMBER = new RegExp(`\\b${BEFORE_NUMBER}\\.$`, "i");
const ENDS_WITH_SHORT_FORM = new RegExp(`(?:^|[^\\p{L}'’])${SHORT_FORM}\\.$`, "iu");
const STARTS_WITH_OPENER = new RegExp(`^["“]?${OPENER}(?![\\p{L}.-])`, "u");
const STARTS_WITH_CLAUSE = new RegExp(`^(?!${INSTITUTION}\\b)\\p{Lu}\\p{Ll}+ +${FINITE_VERB}\\b`, "u");
const CONTEXT = 48;

function around(text: string, position: number): [before: string, after: string] {
  return [text.slice(Math.max(0, position - CONTEXT), position).trimEnd(), text.slice(position, position + CONTEXT)];
}

/** Whether the sentence in fact runs on through this position. */
export function isFalseStart(text: string, position: number): boolean {
  const [before, after] = around(text, position);
  if (/^[,;:.!?]/.test(after)) return true;
  if (/[!?.]["'”’)\]]+$/.test(before) && /^(?:\p{Ll}|[-–—])/u.test(after)) return true;
  if (/(?:\p{Lu}\p{Ll}+!|\.\p{L}\.)$/u.test(before) && /^\p{Ll}/u.test(after)) return true;
  // A stop with no space after it is inside an address or a file's name, such as "votes.gov".
  if (
    /[.?]/.test(text[position - 1] ?? "") &&
    /^(?:[\p{Ll}\d]|\p{Lu}\.|(?:Com|Org|Gov|Net|\p{Lu}{2,3})\b)/u.test(after)
  )
    return true;
  if (ENDS_BEFORE_NUMBER.test(before) && /^(?:[\d#§]|No\. \d|[A-Z]\d*\b(?!['’])(?<![AI])|[IVX]{2,}\b)/.test(after))
    return true;
  if (ENDS_WITH_SHORT_FORM.test(before) && /^[\p{Ll}\d($£€[&]/u.test(after)) return true;
  if (CITATION.test(`${before.slice(-10)}|${after.slice(0, 6)}`)) return true;
  return (ENDS_WITH_TITLE.test(before) || ENDS_WITHOUT_VOWEL.test(before)) && !STARTS_WITH_OPENER.test(after);
}

/** Sentence starts after a full stop that also closes an abbreviation, which wink-nlp never reports. */
export function startsAfterAbbreviations(text: string): number[] {
  return [...text.matchAll(/\. +(?=["“]?\p{Lu})/gu)]
    .map((match) => match.index + match[0].length)
    .filter((position) => {
      const [before, after] = around(text, position);
      if (STARTS_WITH_OPENER.test(after)) return !ENDS_WITH_TITLE.test(before) && !/\b(?:e\.g|i\.e)\.$/.test(before);
      if (/\bNo\.$/.test(before)) return /^\p{Lu}\p{Ll}/u.test(after);
      // "…in the U.S. Wages did not": the phrase is complete, and a subject and its verb follow.
      return (
        /\S +(?:in|to|of|from|across|into|outside) +the +(?:\p{Lu}\.){2,}$/u.test(before) &&
        STARTS_WITH_CLAUSE.test(after)
      );
    });
}
