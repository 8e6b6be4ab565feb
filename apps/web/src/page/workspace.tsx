import type { Report } from "@claims/core";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { CardActions } from "./claim-card.tsx";
import { ClaimList } from "./claim-list.tsx";
import { ClaimMap } from "./claim-map.tsx";
import { DocumentPane } from "./document-pane.tsx";
import type { Explanations } from "./explanations.ts";
import { Filters } from "./filters.tsx";
import { filtered, firstFilter, type Row, rowsOf } from "./rows.ts";
import { Summary } from "./summary.tsx";

type Pane = "claims" | "document";

interface Props extends Omit<CardActions, "onSelect"> {
  report: Report;
  /** Present on the live page, which asks for reasons as they are needed. */
  explanations?: Explanations;
  /** A sentence to go to. */
  goal?: { index: number };
}

function reveal(id: string, block: ScrollLogicalPosition): void {
  const scroll = (): void => document.getElementById(id)?.scrollIntoView({ block });
  scroll();
  // Sections out of view have estimated heights, which are put right once they are drawn.
  requestAnimationFrame(() => requestAnimationFrame(scroll));
}

export function Workspace({ report, explanations, goal, ...actions }: Props): VNode {
  const rows = useMemo(() => rowsOf(report), [report]);
  const speakers = useMemo(() => [...new Set(rows.flatMap(({ speaker }) => speaker ?? []))].sort(), [rows]);
  const [filter, setFilter] = useState(() => firstFilter(report, rows));
  const listed = useMemo(() => filtered(rows, filter), [rows, filter]);
  const shown = useMemo(() => new Set(listed.map(({ index }) => index)), [listed]);
  const [selection, setSelection] = useState<{ row: Row; from?: Pane }>();
  /** Which of the two a narrow screen shows. */
  const [pane, setPane] = useState<Pane>("claims");

  function select(index: number | undefined, from?: Pane): void {
    const row = rows.find((each) => each.index === index);
    if (row) setSelection({ row, from });
    if (from) setPane(from === "claims" ? "document" : "claims");
  }

  useEffect(() => select(goal?.index), [goal]);
  useLayoutEffect(() => {
    if (!selection) return;
    reveal(`sentence-${selection.row.index}`, selection.from === "document" ? "nearest" : "center");
    reveal(`claim-${selection.row.index}`, "nearest");
  }, [selection, pane]);
  useLayoutEffect(() => {
    function onKeyDown({ key, target, ctrlKey, metaKey, altKey }: KeyboardEvent): void {
      if (
        ctrlKey ||
        metaKey ||
        altKey ||
        (target as Element).closest("select, textarea, dialog, input:not([type=range])")
      )
        return;
      const step = { j: 1, k: -1 }[key.toLowerCase()];
      if (step) select(listed[(selection ? listed.indexOf(selection.row) : -1) + step]?.index);
      if (selection && /^[yn]$/i.test(key)) actions.marking.toggle(selection.row.text, /y/i.test(key));
    }
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });

  const selected = selection?.row.index;
  return (
    <main class="workspace" data-pane={pane}>
      <div class="overview">
        <Summary report={report} listed={listed} />
        <ClaimMap
          sentenceCount={report.sentenceCount}
          rows={rows}
          listed={listed}
          selected={selected}
          onSelect={select}
        />
      </div>
      <div class="panes">
        {(["claims", "document"] as const).map((name) => (
          <button type="button" key={name} aria-pressed={pane === name} onClick={() => setPane(name)}>
            {name}
          </button>
        ))}
      </div>
      <DocumentPane
        text={report.text}
        rows={rows}
        shown={shown}
        selected={selected}
        onSelect={(index) => select(index, "document")}
      />
      <section class="claims" aria-label="Claims">
        <Filters
          filter={filter}
          speakers={speakers}
          onChange={(next) => {
            setFilter(next);
            setSelection(undefined);
          }}
        />
        <ClaimList
          {...actions}
          listed={listed}
          selection={selection}
          completed={(row) => explanations?.completed(row) ?? row}
          onShow={(visible, signal) => explanations?.load(visible, signal).catch(() => {})}
          onSelect={(index) => select(index, "claims")}
        />
      </section>
    </main>
  );
}
