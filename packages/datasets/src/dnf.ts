import { at } from "@claims/core";
import pickleparser from "pickleparser";
import { type DatasetFolder, type DatasetOptions, openDataset } from "./open-dataset.ts";

export interface DnfArticle {
  id: number;
  headline: string;
  authors: string;
  url: string;
  text: string;
  /** The authors' own split. */
  sentences: string[];
}

const LABELS = ["false", "partial-truth", "opinion-as-fact", "true"] as const;

export interface Dnf300Article extends DnfArticle {
  label: (typeof LABELS)[number] | "questionable";
  /** Addresses of the pages that the label rests on. */
  evidence: string[];
  reason: string | null;
}

export interface DnfEvalArticle extends DnfArticle {
  /** Indexes into `sentences`. */
  claimIds: number[];
}

interface Row {
  id: number;
  headline: string;
  authors: string;
  urls: string;
  type: number | string;
  evidence: string[];
  reason: string | null;
  claim_ids: number[];
}

/** Reads the pickle as data: its NumPy keys become numbers, and nothing that it names is run. */
function sentenceSplits(pickle: Buffer): Map<number, string[]> {
  const scalar = (_type: unknown, bytes: Uint8Array): number => Buffer.from(bytes).readInt32LE();
  const ignored = (): object => ({ __setstate__: () => {} });
  const nameResolver = { resolve: (_module: string, name: string) => (name === "scalar" ? scalar : ignored) };
  return new pickleparser.Parser({ nameResolver, unpicklingTypeOfDictionary: "Map" }).parse(pickle);
}

function articleReader(folder: DatasetFolder, size: 300 | 700): (row: Row) => DnfArticle {
  const splits = sentenceSplits(
    folder.bytes(size === 300 ? "cleaned_dnf300_sent_array_id.p" : "dnf700_sent_array_id.p"),
  );
  return ({ id, headline, authors, urls }) => {
    return {
      id,
      headline,
      authors,
      url: urls,
      text: folder.text(`${size}/article_${id}.txt`),
      sentences: splits.get(id) ?? [],
    };
  };
}

/** Pathak et al.'s 705 articles from questionable sources. They include the articles of DNF Eval. */
export async function loadDnf700(options?: DatasetOptions): Promise<DnfArticle[]> {
  const folder = await openDataset("dnf", options);
  return folder.json<Row[]>("initial.json").map(articleReader(folder, 700));
}

/** The 300 articles that have a veracity label. They include the articles of DNF Eval. */
export async function loadDnf300(options?: DatasetOptions): Promise<Dnf300Article[]> {
  const folder = await openDataset("dnf", options);
  const article = articleReader(folder, 300);
  return Object.values(folder.json<Record<string, Row>>("combined_300.json")).map((row) => {
    const label = row.type === "questionable" ? row.type : at(LABELS, Number(row.type));
    return { ...article(row), label, evidence: row.evidence, reason: row.reason };
  });
}

/** The 50 articles whose claim-worthy sentences are marked. */
export async function loadDnfEval(options?: DatasetOptions): Promise<DnfEvalArticle[]> {
  const folder = await openDataset("dnf", options);
  const article = articleReader(folder, 300);
  return folder.json<Row[]>("Evaluation_Final_50_V4.json").map((row) => ({ ...article(row), claimIds: row.claim_ids }));
}
