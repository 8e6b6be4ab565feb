import { styleText } from "node:util";
import { type Evidence, printable, type Verdict } from "@claims/core";
import type { Match } from "@claims/verify";
import type { Claim, Report } from "./report.ts";

export interface TextStyle {
  /** Wrap at this column. By default lines are not wrapped. */
  width?: number;
  colour?: boolean;
}

type Look = "bold" | "dim" | "green" | "yellow" | "red";

const VERDICT_LOOKS: Record<Verdict["label"], Look> = {
  true: "green",
  "half-true": "yellow",
  false: "red",
  unverified: "dim",
};
const BASES: Record<Verdict["basis"], string> = {
  "fact-check": "as rated in a fact-check",
  evidence: "by your reference documents",
  sentiment: "by sentiment: a guess from tone, not a fact-check",
  none: "",
};
const LONGEST_QUOTE = 400;
const INDENT = " ".repeat(6);

function paint(look: Look, text: string, style: TextStyle): string {
  return style.colour ? styleText(look, text, { validateStream: false }) : text;
}

/** Indented lines of text that may come from anyone. */
function paragraph(text: string, style: TextStyle, look?: Look): string[] {
  const room = Math.max(20, (style.width ?? 0) - INDENT.length);
  const lines = style.width
    ? (printable(text).match(new RegExp(`\\S.{0,${room - 1}}(?= |$)|\\S+`, "gu")) ?? [])
    : [printable(text)];
  return lines.map((line) => INDENT + (look ? paint(look, line, style) : line));
}

const RELATIONS: Record<Evidence["relation"], string> = {
  same: "Same claim",
  opposite: "Opposite claim",
  supports: "Supported by",
  refutes: "Refuted by",
  related: "Related",
};

function evidenceLines({ quote, relation, rating, publisher, date, url }: Evidence, style: TextStyle): string[] {
  const shortened = quote.length > LONGEST_QUOTE ? `${quote.slice(0, LONGEST_QUOTE)}…` : quote;
  // Shown bare, the rating of another claim would be read as this one's.
  const rated = rating && `${relation === "same" ? "rated" : "that claim was rated"} “${rating}”`;
  const origin = [publisher, rated, date, url].filter(Boolean).join(", ");
  return [
    ...paragraph(`${RELATIONS[relation]}: “${shortened}”`, style),
    ...(origin ? paragraph(origin, style, "dim") : []),
  ];
}

function verdictLines({ label, basis, evidence }: Verdict, style: TextStyle): string[] {
  const bearing = evidence.filter(({ relation }) => relation !== "related" && relation !== "opposite").length;
  const why =
    label !== "unverified"
      ? BASES[basis]
      : (["", "its rating is not plainly true or false"][bearing] ?? "the sources give no one answer");
  const heading = `${paint(VERDICT_LOOKS[label], label.toUpperCase(), style)} ${why && paint("dim", why, style)}`;
  return [INDENT + heading.trimEnd(), ...evidence.flatMap((each) => evidenceLines(each, style))];
}

function claimLines(claim: Claim, rank: number, style: TextStyle): string[] {
  const { checkWorthiness, checkWorthy, speaker, time, page, context, text, reasons, verdict } = claim;
  const heading = [
    checkWorthiness.toFixed(2),
    speaker && paint("bold", printable(speaker), style),
    time !== null && paint("dim", new Date(1000 * time).toISOString().slice(11, 19), style),
    page !== null && paint("dim", `page ${page}`, style),
    !checkWorthy && paint("dim", "(below the threshold)", style),
  ];
  return [
    "",
    `${`${rank}.`.padStart(4)}  ${heading.filter(Boolean).join("  ")}`,
    ...(context ? paragraph(`[after: ${context}]`, style, "dim") : []),
    ...paragraph(text, style),
    ...(reasons?.length ? paragraph(`picked for: ${reasons.map(({ word }) => word).join(", ")}`, style, "dim") : []),
    ...verdictLines(verdict, style),
  ];
}

/** A report for a person at a terminal. */
export function reportAsText(
  { source, headline, claims, sentenceCount, detector }: Report,
  style: TextStyle = {},
): string {
  const summary = `${claims.length} of ${sentenceCount} sentence${sentenceCount === 1 ? "" : "s"}, ranked by ${detector.name}`;
  return [
    `${paint("bold", printable(source), style)}: ${summary}`,
    ...(headline ? [printable(headline)] : []),
    ...(claims.length === 0 ? ["No sentence is check-worthy. To see the nearest, add --top 5."] : []),
    ...claims.flatMap((claim, index) => claimLines(claim, index + 1, style)),
    "",
  ].join("\n");
}

/** One claim and its verdict, for a person at a terminal. */
export function verdictAsText(claim: string, verdict: Verdict, style: TextStyle = {}): string {
  return [paint("bold", printable(claim), style), ...verdictLines(verdict, style), ""].join("\n");
}

/** A claim's verdict with all its matches, for a person at a terminal. */
export function matchAsText({ claim, matches, verdict }: Match, style: TextStyle = {}): string {
  const others = matches.filter((match) => !verdict.evidence.includes(match));
  const evidence = [...verdict.evidence, ...others];
  return (
    verdictAsText(claim, { ...verdict, evidence }, style) + (evidence.length === 0 ? `${INDENT}Nothing found.\n` : "")
  );
}
