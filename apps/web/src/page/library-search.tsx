import type { Match } from "@claims/core";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { match } from "./api.ts";
import { Dialog } from "./dialog.tsx";
import { EvidenceView, VerdictBadge } from "./verdict-view.tsx";

export type Query = Parameters<typeof match>[0];

export function LibrarySearch({ query, onClose }: { query: Query; onClose(): void }): VNode {
  const [asked, ask] = useState(query);
  const [answer, setAnswer] = useState<Match | string>("");
  useEffect(() => {
    if (!asked.claim.trim()) return undefined;
    let isLatest = true;
    setAnswer("Searching…");
    match(asked)
      .catch((error: Error) => error.message)
      .then((found) => isLatest && setAnswer(found));
    return () => {
      isLatest = false;
    };
  }, [asked]);

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    const claim = String(new FormData(event.target as HTMLFormElement).get("claim"));
    // Who said a sentence, and when, holds only for its own words.
    ask(claim === query.claim ? { ...query } : { claim });
  }

  return (
    <Dialog title="Has this been checked?" onClose={onClose}>
      <form class="search" onSubmit={onSubmit}>
        <input
          name="claim"
          aria-label="Claim"
          placeholder="Type a claim"
          defaultValue={query.claim}
          autofocus
          required
        />
        <button type="submit" class="primary">
          Search
        </button>
      </form>
      <div role="status">
        {typeof answer === "string" ? (
          <p class="note">{answer}</p>
        ) : (
          <>
            <VerdictBadge verdict={answer.verdict} />
            {answer.matches.map((evidence) => (
              <EvidenceView key={evidence.id} evidence={evidence} />
            ))}
            {answer.matches.length === 0 && <p class="note">Nothing in the library is about this.</p>}
          </>
        )}
      </div>
    </Dialog>
  );
}
