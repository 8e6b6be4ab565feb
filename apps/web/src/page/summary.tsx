import { type Report, verdictName } from "@claims/core";
import type { ComponentChildren, VNode } from "preact";
import { counted, fileName, type Row, STANDING_NAMES, standingOf } from "./rows.ts";

interface Props {
  report: Report;
  /** The rows that pass the filters. */
  listed: readonly Row[];
  children?: ComponentChildren;
}

export function Summary({ report: { source, headline, sentenceCount, detector }, listed, children }: Props): VNode {
  const verdicts = listed.flatMap(({ verdict }) => verdict ?? []);
  const tallies = Object.keys(STANDING_NAMES).flatMap((label) =>
    [
      ...Map.groupBy(
        verdicts.filter((verdict) => verdict.label === label),
        (verdict) => verdictName(verdict).replace(/^./, (initial) => initial.toLowerCase()),
      ),
    ].map(([name, alike]) => ({ label, text: `${alike.length} ${name}` })),
  );
  const checkedBefore = listed.filter((row) => standingOf(row) === "checked-before").length;
  if (checkedBefore > 0) tallies.push({ label: "checked-before", text: `${checkedBefore} of those checked before` });
  return (
    <div class="summary">
      <h1>{headline ?? fileName(source)}</h1>
      <p>
        {headline && `${fileName(source)} · `}
        {counted(listed.length, "claim")} in {counted(sentenceCount, "sentence")} · ranked by {detector.name}
      </p>
      {children}
      <ul aria-label="Verdicts">
        {tallies.map(({ label, text }) => (
          <li key={text} class="badge" data-verdict={label}>
            {text}
          </li>
        ))}
      </ul>
    </div>
  );
}
