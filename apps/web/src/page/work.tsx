import type { Progress } from "@claims/core";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "./dialog.tsx";

type Task = (signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<void>;

/** Runs one long task at a time. `view` shows its progress with a way to cancel it, or why it failed. */
export function useWork(): { start(title: string, task: Task): void; view: VNode | undefined } {
  const [work, setWork] = useState<{ title: string; cancel: AbortController; progress?: Progress; error?: string }>();

  function start(title: string, task: Task): void {
    work?.cancel.abort();
    const cancel = new AbortController();
    const update = (change?: { progress?: Progress; error?: string }): void => {
      if (!cancel.signal.aborted) setWork(change && { title, cancel, ...change });
    };
    update({});
    task(cancel.signal, (progress) => update({ progress })).then(
      () => update(),
      (error: Error) => update({ error: error.message }),
    );
  }

  if (!work) return { start, view: undefined };
  const { title, cancel, progress, error } = work;
  const close = (): void => {
    cancel.abort();
    setWork(undefined);
  };
  const view = (
    <Dialog title={error ? "That did not work" : title} closeLabel={error ? "Close" : "Cancel"} onClose={close}>
      {error ? (
        <p role="alert" class="refusals">
          {error}
        </p>
      ) : (
        <>
          {progress?.total ? (
            <progress key="known" aria-label={title} value={progress.done / progress.total} />
          ) : (
            <progress key="unknown" aria-label={title} />
          )}
          <p class="note">
            {progress?.total ? `${progress.task}: ${Math.round((100 * progress.done) / progress.total)}%` : "Reading…"}
          </p>
        </>
      )}
    </Dialog>
  );
  return { start, view };
}
