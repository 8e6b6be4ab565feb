import { words } from "@claims/core";
import { type DatasetOptions, openDataset } from "./open-dataset.ts";

/** A Wikipedia article under one debate topic. */
export interface CdcArticle {
  id: number;
  title: string;
  topic: string;
  /** The topic's motion. */
  headline: string;
  sentences: string[];
  /** The claims marked in the article, under any topic. Each is part of a sentence. */
  claims: string[];
}

const FEWEST_EVAL_CLAIMS = 9;

function withoutReferenceMarks(text: string): string {
  return text.replace(/ ?\[REF\]?/g, "");
}

type Row = Record<"Topic" | "Title" | "article Id" | "Headline", string>;
type ClaimRow = Record<"Topic" | "Article" | "Claim", string>;

async function readArticles(
  choose: (rows: Row[], claims: (row: Row) => ClaimRow[]) => Row[],
  options?: DatasetOptions,
): Promise<CdcArticle[]> {
  const { splitSentences } = await import("@claims/core/sentences");
  const folder = await openDataset("cdc", options);
  const byTitle = Map.groupBy(folder.table<keyof ClaimRow>("article_claim_mapping.csv"), (row) => row.Article);
  const claims = (row: Row): ClaimRow[] => byTitle.get(row.Title) ?? [];
  return choose(folder.table<keyof Row>("headline_topic_mapping.csv"), claims).map((row) => {
    const text = withoutReferenceMarks(folder.text(`articles/clean_${row["article Id"]}.txt`));
    return {
      id: Number(row["article Id"]),
      title: row.Title,
      topic: row.Topic,
      headline: row.Headline,
      sentences: splitSentences(text).map(({ start, end }) => text.slice(start, end)),
      claims: claims(row).map(({ Claim }) => withoutReferenceMarks(Claim)),
    };
  });
}

/** IBM's context-dependent claims: 547 rows of a topic and an article, with 522 titles. */
export function loadCdc(options?: DatasetOptions): Promise<CdcArticle[]> {
  return readArticles((rows) => rows, options);
}

/** The 47 titles with more than 8 claims. A title with two topics comes under the one that most of its claims are about. */
export function loadCdcEval(options?: DatasetOptions): Promise<CdcArticle[]> {
  return readArticles((rows, claims) => {
    // The claim table abridges the topics, so they are matched by their words.
    const ownClaims = (row: Row): number =>
      claims(row).filter(({ Topic }) => words(Topic).every((word) => words(row.Topic).includes(word))).length;
    const byTitle = Map.groupBy(
      rows.filter((row) => claims(row).length >= FEWEST_EVAL_CLAIMS),
      ({ Title }) => Title,
    );
    return [...byTitle.values()].map((topics) =>
      topics.reduce((best, row) => (ownClaims(row) > ownClaims(best) ? row : best)),
    );
  }, options);
}
