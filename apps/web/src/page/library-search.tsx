import { LONGEST_CLAIM, type Match } from "@claims/core";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { match } from "./api.ts";
import { Dialog } from "./dialog.tsx";
import { EvidenceView, VerdictBadge } from "./verdict-view.tsx";

export function LibrarySearch({ onClose }: { onClose(): void }): VNode {
  const [asked, ask] = useState<{ claim: string }>();
  const [answer, setAnswer] = useState<Match | string>("");
  useEffect(() => {
    if (!asked?.claim.trim()) return undefined;
    const until = new AbortController();
    setAnswer("Searching…");
    match(asked, until.signal)
      .catch((error: Error) => error.message)
      .then((found) => until.signal.aborted || setAnswer(found));
    return () => until.abort();
  }, [asked]);

  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    ask({ claim: String(new FormData(event.target as HTMLFormElement).get("claim")) });
  }

  return (
    <Dialog title="Has this been checked?" onClose={onClose}>
      <form class="search" onSubmit={onSubmit}>
        <input
          name="claim"
          aria-label="Claim"
          placeholder="Type a claim"
          maxLength={LONGEST_CLAIM}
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
