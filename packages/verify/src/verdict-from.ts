import { type Evidence, type TruthLabel, unverified, type Verdict } from "@claims/core";

export interface Finding {
  evidence: Evidence;
  /** What this piece of evidence would make the claim, by itself. */
  label?: TruthLabel;
  /** Whether it is near enough to be worth reading when it settles nothing. */
  isRelevant: boolean;
}

const MOST_RELATED = 3;

/** Fact-checks of the same claim come before passages. Where they disagree, all are shown and none is taken. */
export function verdictFrom(findings: readonly Finding[]): Verdict {
  const of = (...relations: Evidence["relation"][]): Finding[] =>
    findings.filter(({ evidence }) => relations.includes(evidence.relation));
  const [same, passages] = [of("same"), of("supports", "refutes")];
  const reading = [...of("opposite"), ...of("related").filter(({ isRelevant }) => isRelevant)].slice(0, MOST_RELATED);
  const deciding = same.some(({ label }) => label) ? same : passages;
  const [label, ...others] = new Set(deciding.flatMap((finding) => finding.label ?? []));
  if (!label || others.length > 0)
    return { ...unverified(), evidence: [...same, ...passages, ...reading].map(({ evidence }) => evidence) };
  return {
    label,
    basis: deciding === same ? "fact-check" : "evidence",
    evidence: [...same, ...passages].map(({ evidence }) => evidence),
  };
}
