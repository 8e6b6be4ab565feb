import { textKey } from "@claims/core";
import { loadCdc, loadCdcEval } from "./cdc.ts";
import { loadDnf300, loadDnf700, loadDnfEval } from "./dnf.ts";
import type { DatasetOptions } from "./open-dataset.ts";

export const HEADLINE_SETS = ["cdc", "dnf-700", "dnf-300"] as const;
export type HeadlineSet = (typeof HEADLINE_SETS)[number];

export interface HeadlineArticle {
  headline: string;
  sentences: string[];
}

/** A training set of Pathak et al., without the evaluation articles and without its labels. */
export async function loadHeadlineArticles(name: HeadlineSet, options?: DatasetOptions): Promise<HeadlineArticle[]> {
  const unlabelled = ({ headline, sentences }: HeadlineArticle): HeadlineArticle => ({ headline, sentences });
  if (name === "cdc") {
    const titles = new Set((await loadCdcEval(options)).map(({ title }) => title));
    return (await loadCdc(options)).filter(({ title }) => !titles.has(title)).map(unlabelled);
  }
  const evaluation = await loadDnfEval(options);
  const headlines = new Set(evaluation.map(({ headline }) => textKey(headline)));
  const seen = new Set(evaluation.flatMap(({ sentences }) => sentences.map(textKey)));
  // Ids differ between the sets, and some articles were published again under another headline.
  const isCopy = ({ headline, sentences }: HeadlineArticle): boolean =>
    headlines.has(textKey(headline)) ||
    2 * sentences.filter((sentence) => seen.has(textKey(sentence))).length > sentences.length;
  const articles: HeadlineArticle[] = await (name === "dnf-700" ? loadDnf700 : loadDnf300)(options);
  return articles.filter((article) => !isCopy(article)).map(unlabelled);
}
