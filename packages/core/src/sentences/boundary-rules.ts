// Corrections to wink-nlp's boundaries. The titles follow the Associated Press's abbreviations.

import { anyOf } from "../any-of.ts";

const TITLE = anyOf(`mr mrs ms mx messrs dr drs prof rev fr msgr hon pres gov govs sen sens rep reps amb sec atty asst
  dist supt insp det gen lt col maj capt sgt cpl pvt pfc spc adm cmdr brig mt ft vs v`);
const BEFORE_NUMBER = anyOf("no nos vol art sec ch fig pp p approx est jan feb mar apr aug sept sep oct nov dec");
const OPENER = anyOf(`The A An This That These Those There Here It Its He She They We I You His Her Their Our My Your
  And But So Yet Or Now Then Well However Meanwhile Also Still If When While Because Although Since After Before In On
  At For By What Why How Who Where Did Do Does Is Are Was Were Let Not No Yes Most Many Some Every Nobody Thank`);
const INSTITUTION = anyOf(`Senate House Congress Government Army Navy Marines Military Treasury Embassy Constitution
  Capitol Census Mint Court Courts Parliament Council Commission Assembly Attorney Ambassador President Senators?
  Charter Steel Bank Open Olympics?`);
const FINITE_VERB = anyOf(`is are was were has have had do does did will would can could may might must should
  \\p{Ll}{2,}ed rose fell grew went came took said says kept left lost won hit cut paid`);

const ENDS_WITH_TITLE = new RegExp(`(?:^|[^\\p{L}'’])${TITLE}\\.$`, "iu");
const ENDS_BEFORE_NUMBER = new RegExp(`\\b${BEFORE_NUMBER}\\.$`, "i");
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
  if (ENDS_BEFORE_NUMBER.test(before) && /^\d/.test(after)) return true;
  return ENDS_WITH_TITLE.test(before) && !STARTS_WITH_OPENER.test(after);
}

/** Sentence starts after a full stop that also closes an abbreviation, which wink-nlp never reports. */
export function startsAfterAbbreviations(text: string): number[] {
  return [...text.matchAll(/\. +(?=["“]?\p{Lu})/gu)]
    .map((match) => match.index + match[0].length)
    .filter((position) => {
      const [before, after] = around(text, position);
      if (STARTS_WITH_OPENER.test(after)) return !ENDS_WITH_TITLE.test(before) && !/\b(?:e\.g|i\.e)\.$/.test(before);
      // "…in the U.S. Wages did not": the phrase is complete, and a subject and its verb follow.
      return (
        /\S +(?:in|to|of|from|across|into|outside) +the +(?:\p{Lu}\.){2,}$/u.test(before) &&
        STARTS_WITH_CLAUSE.test(after)
      );
    });
}
