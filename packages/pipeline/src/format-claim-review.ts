import type { Report } from "@claims/core";

/** schema.org ClaimReview for each rating that was relayed. The review is its publisher's, and is credited so. */
export function claimReviewsOf({ claims }: Report): object[] {
  return claims.flatMap(({ text, speaker, verdict }) =>
    verdict.evidence
      .filter(({ relation, rating }) => relation === "same" && rating)
      .map(({ quote, rating, publisher, url, date }) => ({
        "@context": "https://schema.org",
        "@type": "ClaimReview",
        claimReviewed: quote,
        url: url ?? undefined,
        datePublished: date ?? undefined,
        author: publisher ? { "@type": "Organization", name: publisher } : undefined,
        reviewRating: { "@type": "Rating", alternateName: rating },
        itemReviewed: { "@type": "Claim", text, author: speaker ? { "@type": "Person", name: speaker } : undefined },
      })),
  );
}
