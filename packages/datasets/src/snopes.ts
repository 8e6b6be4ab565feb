import { type DatasetOptions, openDataset } from "./open-dataset.ts";

export interface SnopesClaim {
  id: string;
  claim: string;
  title: string;
  subtitle: string;
  /** Such as "26 May 2015". */
  date: string;
}

/** 14,231 claims that Snopes checked, without their ratings. For research use. */
export async function loadSnopes(options?: DatasetOptions): Promise<SnopesClaim[]> {
  const rows = (await openDataset("snopes", options)).jsonLines<
    Record<"vclaim_id" | "vclaim" | "title" | "subtitle" | "date", string>
  >("vclaims.jsonl.gz");
  return rows.map(({ vclaim_id, vclaim, title, subtitle, date }) => ({
    id: vclaim_id,
    claim: vclaim,
    title,
    subtitle,
    date,
  }));
}
