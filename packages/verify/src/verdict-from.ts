import { type Evidence, unverified, type Verdict } from "@claims/core";
import type { Finding } from "./finding.ts";

const MOST_EARLIER_CHECKS = 3;
const MOST_RELATED = 3;

/**
 * The verdict that ordered findings give. Fact-checks of the same claim come before passages. Where they disagree, all
 * are shown and none is taken.
 */
export function verdictFrom(findings: readonly Finding[]): Verdict {
  const of = (...relations: Evidence["relation"][]): Finding[] =>
    findings.filter(({ evidence }) => relations.includes(evidence.relation));
  const same = of("same");
  const passages = of("supports", "refutes");
  const shown = [...same, ...passages, ...of("checked-before", "opposite").slice(0, MOST_EARLIER_CHECKS)];
  const deciding = same.some(({ label }) => label) ? same : passages;
  const [label, ...others] = new Set(deciding.flatMap((finding) => finding.label ?? []));
  const evidenceOf = (some: Finding[]): Evidence[] => some.map(({ evidence }) => evidence);
  // A rating that gives no label, such as Misleading, still contradicts a True.
  const isContested = label !== "false" && same.some((finding) => finding.evidence.rating && !finding.label);
  if (label && others.length === 0 && !isContested) {
    const part = deciding.every(({ isOfPart }) => isOfPart) && deciding[0]?.evidence.statement;
    return {
      label,
      basis: deciding === same ? "fact-check" : "evidence",
      ...(part && { part }),
      evidence: evidenceOf(shown),
    };
  }
  const reading = of("related").filter(({ isRelevant }) => isRelevant);
  return { ...unverified(), evidence: evidenceOf([...shown, ...reading.slice(0, MOST_RELATED)]) };
}
