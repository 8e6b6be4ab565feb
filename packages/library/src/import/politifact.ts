import type { PolitiFactArticle } from "@claims/datasets";
import { textField } from "@claims/readers";
import { type Fields, factCheckRecord } from "./fact-check-record.ts";
import type { Incoming } from "./incoming.ts";

const ADDRESS = /(?<=^|politifact\.com)\/factchecks\/(\d{4})\/(\w+)\/(\d+)\/.*/;

/** The date that collections give with a PolitiFact article is the claim's. The review's is in its address, which may be relative. */
export function withPolitiFactOrigin(
  fields: Fields,
  isClaimDate: boolean = /^stated on/.test(textField(fields.date) ?? ""),
): Fields {
  const [path, year, month, day] = ADDRESS.exec(textField(fields.url) ?? "") ?? [];
  if (!path || !isClaimDate) return fields;
  return {
    ...fields,
    url: `https://www.politifact.com${path}`,
    publisher: "PolitiFact",
    date: `${day} ${month} ${year}`,
    claimDate: fields.date,
  };
}

export function* politiFactRecords(articles: readonly PolitiFactArticle[]): Generator<Incoming> {
  for (const { stated, speaker, ...fields } of articles)
    yield factCheckRecord(withPolitiFactOrigin({ ...fields, date: stated, claimant: speaker }), fields.id);
}
