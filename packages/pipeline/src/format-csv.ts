import type { Report } from "@claims/core";
import { RepeatGroups } from "@claims/verify/repeats";
import { stringify } from "csv-stringify/sync";

type Listing = Pick<Report, "source" | "claims">;

const COLUMNS =
  "source rank score speaker time page sentence verdict basis relation quote rating publisher date url group".split(
    " ",
  );

function csv(rows: unknown[][]): string {
  return stringify(rows, { record_delimiter: "\r\n", quoted_match: /[\r\n;]/, escape_formulas: true });
}

/** The byte-order mark makes Excel read the file as UTF-8. */
export function csvHeader(): string {
  return `\ufeff${csv([COLUMNS])}`;
}

/** A row for each claim, with its first piece of evidence. No cell can run as a formula. */
export function reportAsCsv({ source, claims }: Listing): string {
  return csv(
    claims.map(({ checkWorthiness, speaker, time, page, text, group, verdict: { label, basis, evidence } }, index) => {
      const { relation, quote, rating, publisher, date, url } = evidence[0] ?? {};
      // In a row, another claim's rating would be read as this one's.
      const ownRating = relation === "same" ? rating : null;
      return [
        source,
        index + 1,
        checkWorthiness.toFixed(3),
        speaker,
        time,
        page,
        text.replace(/\s+/g, " "),
        label,
        basis,
        relation,
        quote,
        ownRating,
        publisher,
        date,
        url,
        group,
      ];
    }),
  );
}

/** A whole CSV file of one document's claims. */
export function claimsAsCsv(listing: Listing): string {
  return csvHeader() + reportAsCsv(new RepeatGroups().add(listing));
}
