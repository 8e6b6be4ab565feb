import { setTimeout } from "node:timers/promises";
import { downloadStream } from "@claims/cache";
import { DownloadError, type TaskOptions } from "@claims/core";
import { claimReviews } from "./claim-review.ts";
import type { Incoming } from "./incoming.ts";

const MOST_PAGES = 3;
const WAITS_MS = [500, 2000, 8000];

async function fetchPage(url: URL, key: string, { signal }: TaskOptions): Promise<{ nextPageToken?: string }> {
  for (let attempt = 0; ; attempt++) {
    try {
      const chunks: Uint8Array[] = [];
      // As a header, the key stays out of every address that an error could name.
      for await (const chunk of downloadStream(url.href, {
        label: "fact-checks",
        headers: { "x-goog-api-key": key },
        signal,
      }))
        chunks.push(chunk);
      return JSON.parse(Buffer.concat(chunks).toString()) ?? {};
    } catch (cause) {
      signal?.throwIfAborted();
      const status = /answered (\d+)/.exec((cause as Error).message)?.[1];
      const wait = WAITS_MS[attempt];
      if (status !== "429" || wait === undefined) {
        const problem =
          status === "429"
            ? "keeps answering 429, too many requests; try later"
            : `${status ? `answered ${status}` : "gave no answer"}; check the key and the network`;
        throw new DownloadError("Google Fact Check", problem);
      }
      await setTimeout(wait, undefined, { signal });
    }
  }
}

/** What Google's Fact Check Tools find for each claim. This sends the claims to Google. */
export async function* searchGoogle(
  claims: readonly string[],
  key: string,
  options: TaskOptions = {},
): AsyncGenerator<Incoming> {
  for (const query of claims) {
    const url = new URL(
      "/v1alpha1/claims:search",
      process.env.CLAIMS_GOOGLE_URL || "https://factchecktools.googleapis.com",
    );
    url.search = String(new URLSearchParams({ query, languageCode: "en", pageSize: "10" }));
    for (let page = 1; page <= MOST_PAGES; page++) {
      const answer = await fetchPage(url, key, options);
      yield* claimReviews(answer, `page ${page}`, true);
      if (!answer.nextPageToken) break;
      url.searchParams.set("pageToken", answer.nextPageToken);
    }
  }
}
