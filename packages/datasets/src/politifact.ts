import type { TruthLabel } from "@claims/core";
import { type DatasetOptions, openDataset } from "./open-dataset.ts";

export interface PolitiFactArticle {
  id: string;
  claim: string;
  speaker: string;
  /** Such as "barely-true". Flip-flop ratings say nothing about truth. */
  rating: string;
  title: string;
  url: string;
  /** When and where the claim was made: "stated on August 21, 2018 in a rally:". */
  stated: string;
  /** A paragraph a line. It ends with the rating. */
  text: string;
}

export interface LiarPlusClaim {
  claim: string;
  /** Empty for the few claims that have none. */
  explanation: string;
  rating: string;
  /** True and mostly true are true; barely true and below are false. */
  label: TruthLabel;
}

type Row = Record<"vclaim_id" | "vclaim" | "speaker" | "truth_label" | "title" | "url" | "date" | "text", string>;

function toArticle({ vclaim_id, vclaim, speaker, truth_label, title, url, date, text }: Row): PolitiFactArticle {
  return {
    id: vclaim_id,
    claim: vclaim,
    speaker,
    rating: truth_label,
    title,
    url: `https://www.politifact.com${url}`,
    stated: date,
    text,
  };
}

/** 19,250 fact-checks. For research use; the articles are PolitiFact's. */
export async function loadPolitiFact(options?: DatasetOptions): Promise<PolitiFactArticle[]> {
  return (await openDataset("politifact", options)).jsonLines<Row>("vclaims.jsonl.gz").map(toArticle);
}

/**
 * 100 PolitiFact articles on the first two debates of 2016, in place of the explanations that Si et al. never released.
 * Each is cut before the sentence that gives its rating.
 */
export async function loadDebateExplanations(
  options?: DatasetOptions,
): Promise<(PolitiFactArticle & { paragraphs: string[] })[]> {
  const rows = (await openDataset("debate-explanations", options)).jsonLines<Row>("politifact-articles.jsonl");
  return rows.map(toArticle).map((article) => {
    const ruling = [...article.text.matchAll(/\bwe\s+(?:\w+\s+)?(?:rate|rule)\b|\bShare\s+the\s+Facts\b/gi)];
    const cut = ruling.find(({ index }) => index > 0.8 * article.text.length)?.index;
    const text =
      cut === undefined ? article.text : article.text.slice(0, cut).replace(/(?<=[.!?"”\n])[^.!?"”\n]*$/, "");
    return {
      ...article,
      text,
      paragraphs: text
        .split("\n")
        .map((line) => line.trim())
        .filter(Boolean),
    };
  });
}

/** Alhindi et al.'s claims with PolitiFact's explanation and rating. */
export async function loadLiarPlus(split: "validation" | "test", options?: DatasetOptions): Promise<LiarPlusClaim[]> {
  const folder = await openDataset("liar-plus", options);
  const rows = folder.jsonLines<{ claim: string; justification: string | null; label: string }>(
    split === "test" ? "test2.jsonl" : "val2.jsonl",
  );
  return rows.map(({ claim, justification, label: rating }) => {
    const label = rating === "half-true" ? rating : ["true", "mostly-true"].includes(rating) ? "true" : "false";
    return { claim, explanation: justification?.trim() ?? "", rating, label };
  });
}

/** Sentences of debates and speeches that repeat a claim PolitiFact checked: CheckThat! 2021 2B's training and development queries. */
export async function loadPolitiFactQueries(options?: DatasetOptions): Promise<{ id: string; text: string }[]> {
  return (await openDataset("politifact", options)).table<"id" | "text">("CT2022-Task2B-EN-Train-Dev_Queries.tsv", [
    "id",
    "text",
  ]);
}

/** The ten debates and interviews of 2019 and 2020 that CheckThat! 2021 2B's test queries come from. */
export async function loadPolitiFactTranscripts(
  options?: DatasetOptions,
): Promise<{ name: string; sentences: { speaker: string; text: string }[] }[]> {
  const folder = await openDataset("politifact", options);
  return folder.list("transcripts").map((name) => {
    const rows = folder.lines(`transcripts/${name}`).map((line) => line.split("\t"));
    return { name, sentences: rows.map(([, speaker = "", text = ""]) => ({ speaker, text })) };
  });
}
