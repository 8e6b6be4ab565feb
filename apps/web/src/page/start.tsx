import type { VNode } from "preact";
import { useEffect, useRef, useState } from "preact/hooks";
import type { PageData } from "../shell.ts";
import type { Settings } from "./api.ts";
import { SettingsFields, settingsIn } from "./settings-fields.tsx";

interface Props {
  server: NonNullable<PageData["server"]>;
  /** It stays in the page while hidden, so that what was typed is kept and a file can still be dropped. */
  hidden: boolean;
  /** `onChecked` is called once a file has its result. */
  onCheck(files: File[], settings: Settings, onChecked: () => void): void;
}

export function Start({ server, hidden, onCheck }: Props): VNode {
  const form = useRef<HTMLFormElement>(null);
  const [isDragging, setDragging] = useState(false);

  /** Who spoke and when are said of the files at hand, and must not be taken for the next. */
  function check(files: File[]): void {
    const fields = form.current;
    if (!fields || files.length === 0) return;
    if (hidden) onCheck(files, {}, () => {});
    else {
      const { headline, ...shared } = settingsIn(fields);
      onCheck(files, headline && files.length === 1 ? { ...shared, headline } : shared, () => fields.reset());
    }
  }

  useEffect(() => {
    function onDrag(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setDragging(event.type === "dragover");
      if (event.type === "drop") check([...event.dataTransfer.files]);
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
        Paste an article or a transcript, or drop files anywhere. You get the claims, ranked, with what is already known
        about each.
      </p>
      <form
        ref={form}
        autocomplete="off"
        data-dragging={isDragging || undefined}
        onSubmit={(event) => {
          event.preventDefault();
          const box = event.currentTarget.elements.namedItem("text") as HTMLTextAreaElement;
          if (!box.value.trim()) box.value = "";
          if (box.reportValidity()) check([new File([box.value], "Pasted text")]);
        }}
      >
        <textarea
          name="text"
          aria-label="Text to check"
          placeholder="Paste your text here"
          spellcheck={false}
          required
        />
        <SettingsFields names={["speaker", "date", "headline", "column"]} />
        <div class="buttons">
          <button type="submit" class="primary">
            Find claims
          </button>
          <label class="button">
            Choose a file
            <input
              type="file"
              multiple
              onChange={({ currentTarget }) => {
                check([...(currentTarget.files ?? [])]);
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
