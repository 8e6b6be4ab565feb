import { type Evidence, LONGEST_CLAIM, type Match } from "@claims/core";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { match } from "./api.ts";
import { Dialog } from "./dialog.tsx";
import { EvidenceView, VerdictBadge } from "./verdict-view.tsx";

const NEAREST = 5;

/** A topic, such as "burglaries", is no claim and matches none, so the nearest entries stand in. */
async function search(claim: string, signal: AbortSignal): Promise<Match & { nearest: Evidence[] }> {
  const found = await match({ claim }, signal);
  return { ...found, nearest: found.matches.length > 0 ? [] : (await match({ claim, top: NEAREST }, signal)).matches };
}

export function LibrarySearch({ onClose }: { onClose(): void }): VNode {
  const [asked, ask] = useState<{ claim: string }>();
  const [answer, setAnswer] = useState<Awaited<ReturnType<typeof search>> | string>("");
  useEffect(() => {
    if (!asked?.claim.trim()) return undefined;
    const until = new AbortController();
    setAnswer("Searching…");
    search(asked.claim, until.signal)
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
            {answer.matches.length === 0 && (
              <p class="note">
                No check of this claim was found.{answer.nearest.length > 0 && " These are the nearest in the library."}
              </p>
            )}
            {[...answer.matches, ...answer.nearest].map((evidence) => (
              <EvidenceView key={evidence.id} evidence={evidence} />
            ))}
          </>
        )}
      </div>
    </Dialog>
  );
}
