import { type DatasetOptions, openDataset } from "./open-dataset.ts";

/** A claim with gold evidence that supports or refutes it. */
export interface EvidenceCase {
  claim: string;
  evidence: string;
  isSupported: boolean;
  /** What the case is about, such as its Wikipedia page. Cases that share one are not independent. */
  topic: string;
  /** Sentences on the same topic that were not marked as evidence, the least like the claim last. */
  nearby?: string[];
}

/** Eisenschlos et al. 2021, development set. */
export async function loadFoolMeTwice(options?: DatasetOptions): Promise<EvidenceCase[]> {
  type Row = { text: string; label: string; wikipedia_page: string } & Record<
    "gold_evidence" | "retrieved_evidence",
    { text: string }[]
  >;
  return (await openDataset("fool-me-twice", options)).jsonLines<Row>("dev.jsonl").map((row) => ({
    claim: row.text,
    evidence: row.gold_evidence.map(({ text }) => text).join(" "),
    isSupported: row.label === "SUPPORTS",
    topic: row.wikipedia_page,
    nearby: row.retrieved_evidence
      .map(({ text }) => text)
      .filter((text) => !row.gold_evidence.some((gold) => gold.text.includes(text) || text.includes(gold.text))),
  }));
}

/** Schuster et al. 2019, version 0.2. */
export async function loadFeverSymmetric({
  split = "test",
  ...options
}: DatasetOptions & { split?: "dev" | "test" } = {}): Promise<EvidenceCase[]> {
  const rows = (await openDataset("fever-symmetric", options)).jsonLines<
    Record<"claim" | "evidence" | "label", string>
  >(`fever_symmetric_${split}.jsonl`);
  return rows.map(({ claim, evidence, label }) => ({
    claim,
    evidence,
    isSupported: label === "SUPPORTS",
    topic: claim,
  }));
}

/** Diggelmann et al. 2020: each supported or refuted claim, with the first sentence that was labelled as showing it. */
export async function loadClimateFever(options?: DatasetOptions): Promise<EvidenceCase[]> {
  type Row = { claim: string; claim_label: string; evidences: { evidence: string; evidence_label: string }[] };
  return (await openDataset("climate-fever", options))
    .jsonLines<Row>("climate-fever.jsonl")
    .flatMap(({ claim, claim_label, evidences }) => {
      const deciding =
        /^(?:SUPPORTS|REFUTES)$/.test(claim_label) &&
        evidences.find(({ evidence_label }) => evidence_label === claim_label);
      return deciding
        ? [{ claim, evidence: deciding.evidence, isSupported: claim_label === "SUPPORTS", topic: claim }]
        : [];
    });
}

/** Schlichtkrull et al. 2023, development set: its supported and refuted claims. For non-commercial use. */
export async function loadAveritec(options?: DatasetOptions): Promise<EvidenceCase[]> {
  type Row = { claim: string; label: string; questions: { question: string; answers: { answer: string }[] }[] };
  const rows = (await openDataset("averitec", options))
    .json<Row[]>("dev.json")
    .filter(({ label }) => /^(?:Supported|Refuted)$/.test(label));
  return rows.map(({ claim, label, questions }) => {
    const evidence = questions
      .flatMap(({ question, answers }) => answers.map(({ answer }) => `${question} ${answer}`))
      .join(" ");
    return { claim, evidence, isSupported: label === "Supported", topic: claim };
  });
}
