import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PageData } from "../shell.ts";
import { type Occasion, setToken } from "./api.ts";

interface Props {
  server: NonNullable<PageData["server"]>;
  /** It stays in the page while hidden, so that what was typed is kept and a file can still be dropped. */
  hidden: boolean;
  onCheck(file: File, occasion: Occasion): void;
}

export function Start({ server, hidden, onCheck }: Props): VNode {
  const form = useRef<HTMLFormElement>(null);
  const [isDragging, setDragging] = useState(false);
  const field = (name: string): string => String(new FormData(form.current ?? undefined).get(name) ?? "");

  function check(file: File | undefined): void {
    // Who spoke and when were said of one document, and must not be taken for the next.
    const given = hidden ? [] : ["speaker", "date", "headline"].map((name) => [name, field(name).trim()]);
    if (file) onCheck(file, Object.fromEntries(given.filter(([, value]) => value)));
  }

  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") check(event.dataTransfer.files[0]);
    }
    const until = new AbortController();
    for (const type of ["dragover", "dragleave", "drop"] as const) addEventListener(type, onDrag, until);
    return () => until.abort();
  });

  return (
    <main class="start" hidden={hidden}>
      <h1>
        Find the sentences that <mark>deserve a fact-check</mark>
      </h1>
      <p class="lead">
        Paste an article or a transcript, or drop a file anywhere. You get its claims, ranked, with what is already
        known about each.
      </p>
      <form
        ref={form}
        data-dragging={isDragging || undefined}
        onSubmit={(event) => {
          event.preventDefault();
          check(new File([field("text")], "Pasted text"));
        }}
      >
        <textarea
          name="text"
          aria-label="Text to check"
          placeholder="Paste your text here"
          spellcheck={false}
          required
        />
        <div class="occasion">
          <label>
            Speaker <input name="speaker" placeholder="If the text doesn’t say" />
          </label>
          <label>
            Date said <input name="date" type="date" />
          </label>
          <label>
            Headline <input name="headline" placeholder="If it isn’t the first line" />
          </label>
          {server.needsToken && (
            <label>
              Server’s token <input type="password" onInput={({ currentTarget }) => setToken(currentTarget.value)} />
            </label>
          )}
        </div>
        <div class="buttons">
          <button type="submit" class="primary">
            Find claims
          </button>
          <label class="button">
            Choose a file
            <input
              type="file"
              onChange={({ currentTarget }) => {
                check(currentTarget.files?.[0]);
                currentTarget.value = "";
              }}
            />
          </label>
          <span class="note">PDF, Word, HTML, Markdown, captions, CSV or text</span>
        </div>
      </form>
      {!server.hasLibrary && (
        <p class="note">
          There is no library yet, so claims get no verdicts. To get one, run{" "}
          <code>claims library add datacommons</code> and restart the server.
        </p>
      )}
    </main>
  );
}
