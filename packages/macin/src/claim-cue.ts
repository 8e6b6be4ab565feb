const REPORTED_CLAUSE =
  /\b(?:argu|claim|suggest|conclud|believ|assert|contend|maintain|sa(?:y|id)|stat(?:e|ing)|show|f(?:i|ou)nd|not(?:e|ing)|wr[io]te|hold|held|indicat|report|point|evidence|view|idea)[^.]{0,44}\bthat\b/;

/** What a full cue adds to a sentence's cosine. Chosen, like the split below, on CDC's titles outside CDC Eval. */
export const CUE_WEIGHT = 0.25;

/** From 0 to 1. A claim often stands in a that-clause (Levy et al. 2017), most often after a verb of saying or finding. */
export function claimCue(sentence: string): number {
  return REPORTED_CLAUSE.test(sentence) ? 1 : /\bthat\b/.test(sentence) ? 0.6 : 0;
}
