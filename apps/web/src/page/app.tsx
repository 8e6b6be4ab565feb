import type { RepeatedClaim, Report } from "@claims/core";
import type { VNode } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import type { PageData } from "../shell.ts";
import { checkFile, csvOf, type Occasion } from "./api.ts";
import { download, savedPage } from "./downloads.ts";
import { useExplanations } from "./explanations.ts";
import { LibrarySearch, type Query } from "./library-search.tsx";
import { useMarks } from "./marks.ts";
import { MarksDialog } from "./marks-dialog.tsx";
import { RepeatsDialog } from "./repeats-dialog.tsx";
import { fileName, type Row } from "./rows.ts";
import { Start } from "./start.tsx";
import { useWork } from "./work.tsx";
import { Workspace } from "./workspace.tsx";

interface Props {
  server: PageData["server"];
  saved: Report[];
  repeats: RepeatedClaim[];
}

function action(label: string, onClick: () => void, isPrimary = false): VNode {
  return (
    <button type="button" class={isPrimary ? "primary" : undefined} onClick={onClick}>
      {label}
    </button>
  );
}

export function App({ server, saved, repeats }: Props): VNode {
  const [reports, setReports] = useState<(Report & { occasion?: Occasion })[]>(saved);
  const [view, setView] = useState<{ place: number; goal?: { index: number } }>({ place: 0 });
  const [dialog, setDialog] = useState<"marks" | "repeats" | Query>();
  const [marking, explanations, work] = [useMarks(), useExplanations(), useWork()];
  const counts = useMemo(() => new Map(repeats.map(({ group, count }) => [group, count])), [repeats]);
  const report = reports[view.place];
  const name = fileName(report?.source ?? "").replace(/\.\w+$/, "");
  const close = (): void => setDialog(undefined);
  useEffect(() => {
    document.title = name ? `${name} · Claims` : "Claims";
  }, [name]);

  function check(file: File, occasion: Occasion): void {
    work.start(`Checking ${file.name}`, async (signal, onProgress) => {
      setReports([...reports, { ...(await checkFile(file, occasion, signal, onProgress)), occasion }]);
      setView({ place: reports.length });
    });
  }

  function save(whole: Report): void {
    work.start("Saving the report", async (signal, onProgress) => {
      await explanations.load(whole.claims, signal, (done) =>
        onProgress({ task: "Explaining", done, total: whole.claims.length, unit: "claims" }),
      );
      download(`${name}-claims.html`, savedPage({ ...whole, claims: whole.claims.map(explanations.completed) }));
    });
  }

  const lookUp = ({ text, speaker }: Row): void =>
    setDialog({ claim: text, speaker: speaker ?? undefined, date: report?.occasion?.date });
  return (
    <>
      <header class="bar">
        <span class="brand">Claims</span>
        {reports.length > (report ? 1 : 0) && (
          <select
            aria-label="Open document"
            value={view.place}
            onChange={({ currentTarget }) => setView({ place: Number(currentTarget.value) })}
          >
            {!report && <option value={view.place}>Earlier documents</option>}
            {reports.map(({ source }, place) => (
              <option key={place} value={place}>
                {fileName(source)}
              </option>
            ))}
          </select>
        )}
        <nav aria-label="Actions">
          {server?.hasLibrary && action("Search library", () => setDialog({ claim: "" }))}
          {repeats.length > 0 && action(`Repeats (${repeats.length})`, () => setDialog("repeats"))}
          {action(`Marks (${marking.marks.size})`, () => setDialog("marks"))}
          {report && action("Print", () => print())}
          {server &&
            report &&
            action("CSV", () =>
              work.start("Saving CSV", async () => download(`${name}-claims.csv`, await csvOf(report))),
            )}
          {server && report && action("Save report", () => save(report))}
        </nav>
        {server && report && action("New", () => setView({ place: -1 }), true)}
      </header>
      {server && <Start server={server} hidden={report !== undefined} onCheck={check} />}
      {report && (
        <Workspace
          key={view.place}
          report={report}
          goal={view.goal}
          marking={marking}
          repeats={counts}
          explanations={server && explanations}
          onLookUp={server?.hasLibrary ? lookUp : undefined}
        />
      )}
      {typeof dialog === "object" && <LibrarySearch query={dialog} onClose={close} />}
      {dialog === "marks" && <MarksDialog marking={marking} onClose={close} />}
      {dialog === "repeats" && (
        <RepeatsDialog
          repeats={repeats}
          onClose={close}
          onGo={({ source, index }) => {
            setView({ place: reports.findIndex((each) => each.source === source), goal: { index } });
            close();
          }}
        />
      )}
      {work.view}
    </>
  );
}
