import { type Evidence, RELATION_NAMES, ratingPhrase, type Verdict, verdictGrounds } from "@claims/core";
import type { VNode } from "preact";
import { VERDICT_NAMES } from "./rows.ts";

function webAddress(url: string | null): URL | undefined {
  const address = url && URL.canParse(url) ? new URL(url) : undefined;
  return address && /^https?:$/.test(address.protocol) ? address : undefined;
}

export function EvidenceView({ evidence }: { evidence: Evidence }): VNode {
  const { relation, quote, publisher, date, url } = evidence;
  const address = webAddress(url);
  return (
    <figure class="evidence">
      <blockquote>
        <span class="relation">{RELATION_NAMES[relation]}</span> “{quote}”
      </blockquote>
      <figcaption>
        {publisher && <b>{publisher}</b>}
        {evidence.rating && <span>{ratingPhrase(evidence)}</span>}
        {date && <time>{date}</time>}
        {address && (
          <a href={address.href} target="_blank" rel="noopener noreferrer">
            {address.hostname}
          </a>
        )}
      </figcaption>
    </figure>
  );
}

export function VerdictBadge({ verdict }: { verdict: Verdict }): VNode {
  return (
    <p class="verdict">
      <span class="badge" data-verdict={verdict.label}>
        {VERDICT_NAMES[verdict.label]}
      </span>{" "}
      {verdictGrounds(verdict)}
    </p>
  );
}
