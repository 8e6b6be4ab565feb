import { byChunks, countEach, words } from "@claims/core";

const QUANTITIES =
  "two three four five six seven eight nine ten eleven twelve fifteen twenty thirty forty fifty sixty seventy eighty ninety half";
const MAGNITUDES = "hundred hundreds thousand thousands million millions billion billions trillion trillions";
const KINDS = new Map<string, string>([
  ...QUANTITIES.split(" ").map((word) => [word, "<number>"] as const),
  ...MAGNITUDES.split(" ").map((word) => [word, "<magnitude>"] as const),
  ["%", "percent"],
  ["$", "dollars"],
]);

const ABSENT = -1;

/**
 * A word's terms. A number becomes its kind, since one figure is as check-worthy as another, and the endings of the past
 * and the superlative count as terms too, so that trees learn from words that are rare by themselves.
 */
function termsOf(word: string): string[] {
  const own = /^\d/.test(word) ? (/^(?:19|20)\d\d$/.test(word) ? "<year>" : "<number>") : (KINDS.get(word) ?? word);
  const ending = /(?<=.{3})(?:ed|est)$/.exec(word);
  return ending ? [own, `<-${ending[0]}>`] : [own];
}

function documentFrequencies(texts: readonly string[]): Map<string, number> {
  return countEach(texts.flatMap((text) => [...new Set(words(text).flatMap(termsOf))]));
}

/** Si et al.'s features: a term's frequency in the sentence, times its Idf in a background of fact-checks. */
export class ModifiedTfidf {
  readonly terms: readonly string[];
  readonly idf: Float32Array;
  readonly #columnsOf: (sentence: string) => number[];

  constructor(vocabulary: readonly string[], idf: Float32Array) {
    this.terms = vocabulary;
    this.idf = idf;
    const columns = new Map(vocabulary.map((term, column) => [term, column]));
    this.#columnsOf = byChunks((chunk) =>
      words(chunk)
        .flatMap(termsOf)
        .map((term) => columns.get(term) ?? ABSENT),
    );
  }

  /** Keeps the sentences' commonest terms. One that the background lacks has Idf 0, so it needs no column. */
  static fit(sentences: readonly string[], background: readonly string[], mostTerms: number): ModifiedTfidf {
    const inBackground = documentFrequencies(background);
    const idf = (term: string): number => Math.log(background.length / (inBackground.get(term) ?? background.length));
    const vocabulary = [...documentFrequencies(sentences)]
      .filter(([term]) => idf(term) > 0)
      .sort((a, b) => b[1] - a[1])
      .slice(0, mostTerms)
      .map(([term]) => term);
    return new ModifiedTfidf(vocabulary, Float32Array.from(vocabulary, idf));
  }

  /** Writes a sentence's features into a row of zeros, and returns the columns that it set. */
  fill(sentence: string, row: Float32Array): number[] {
    const columns: number[] = [];
    const found = this.#columnsOf(sentence);
    for (const column of found) {
      if (column === ABSENT) continue;
      if (row[column] === 0) columns.push(column);
      row[column] = (row[column] as number) + 1;
    }
    for (const column of columns) row[column] = ((row[column] as number) / found.length) * (this.idf[column] as number);
    return columns;
  }
}
