import { countEach, type Report } from "@claims/core";
import type { VNode } from "preact";
import { counted, fileName, VERDICT_NAMES } from "./rows.ts";

export function Summary({ report: { source, headline, claims, sentenceCount, detector } }: { report: Report }): VNode {
  const verdicts = countEach<string>(claims.map(({ verdict }) => verdict.label));
  return (
    <div class="summary">
      <h1>{headline ?? fileName(source)}</h1>
      <p>
        {headline && `${fileName(source)} · `}
        {counted(claims.length, "claim")} in {counted(sentenceCount, "sentence")} · ranked by {detector.name}
      </p>
      <ul aria-label="Verdicts">
        {Object.entries(VERDICT_NAMES)
          .filter(([label]) => verdicts.has(label))
          .map(([label, name]) => (
            <li key={label} class="badge" data-verdict={label}>
              {verdicts.get(label)} {name.toLowerCase()}
            </li>
          ))}
      </ul>
    </div>
  );
}
