import { at, sum } from "@claims/core";

const MOST_WORDS = 96;
/** Words that begin alike are taken to be the same. */
const LETTERS_COMPARED = 5;
/** About a sentence. */
const WINDOW = 30;
const WORD = /[a-z\d\u00c0-\u1fff]+/gi;

/** How much of a claim a text repeats. Fact-checks often quote the sentence that they check. */
export interface Quotation {
  /** In words. */
  longestRun: number;
  /** The share of the claim's weight that lies in runs of two words or more. */
  inRuns: number;
  /** The share of the claim's weight in the text's best stretch of thirty words. */
  inWindow: number;
}

/** A number for each of a text's words, as `WORD` finds them. Articles are long, and this makes no strings. */
export function wordCodes(text: string): Int32Array {
  const codes: number[] = [];
  let code = 0;
  let letters = 0;
  for (let place = 0; place <= text.length; place++) {
    const unit = place < text.length ? text.charCodeAt(place) : 0;
    const lower = unit | 0x20;
    if ((lower >= 0x61 && lower <= 0x7a) || (unit >= 0x30 && unit <= 0x39) || (unit >= 0xc0 && unit <= 0x1fff)) {
      if (letters++ < LETTERS_COMPARED) code = (code * 61 + lower) & 0x3fffffff;
    } else if (letters > 0) {
      codes.push(code);
      code = 0;
      letters = 0;
    }
  }
  return new Int32Array(codes);
}

/** Measures how much of `claim` a text repeats, given that text's `wordCodes`. */
export function quotationOf(claim: string, weightOf: (word: string) => number): (text: Int32Array) => Quotation {
  const own = wordCodes(claim).subarray(0, MOST_WORDS);
  const spelled = claim.match(WORD) ?? [];
  /** Where each word stands in the claim. Its weight is kept at the first of those places. */
  const places = Map.groupBy(own.keys(), (place) => at(own, place));
  const weights = [...own].map((code, place) => (own.indexOf(code) === place ? weightOf(spelled[place] ?? "") : 0));
  const whole = sum(weights) || 1;
  return (text) => {
    const isInRun = new Uint8Array(own.length);
    const timesInWindow = new Uint8Array(own.length);
    const window: { position: number; first: number }[] = [];
    let longestRun = 0;
    let weight = 0;
    let heaviest = 0;
    for (let position = 0; position < text.length; position++) {
      const starts = places.get(text[position] as number);
      if (!starts) continue;
      for (const start of starts) {
        let length = 1;
        while (start + length < own.length && own[start + length] === text[position + length]) length++;
        if (length > 1) isInRun.fill(1, start, start + length);
        longestRun = Math.max(longestRun, length);
      }
      const first = at(starts, 0);
      if (weights[first] === 0) continue;
      while (window[0] && window[0].position <= position - WINDOW) {
        const left = window[0].first;
        if (--(timesInWindow[left] as number) === 0) weight -= at(weights, left);
        window.shift();
      }
      window.push({ position, first });
      if ((timesInWindow[first] as number)++ === 0) weight += at(weights, first);
      heaviest = Math.max(heaviest, weight);
    }
    const quoted = [...places.values()].filter((starts) => starts.some((start) => isInRun[start]));
    const inRuns = sum(quoted.map((starts) => at(weights, at(starts, 0))));
    return { longestRun, inRuns: inRuns / whole, inWindow: heaviest / whole };
  };
}
