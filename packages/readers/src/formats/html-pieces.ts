import { anyOf } from "@claims/core";
import type { Piece, ProsePiece } from "../layout/piece.ts";
import { PieceCollector } from "../layout/piece-collector.ts";
import { raised } from "../layout/raised-text.ts";
import type { PageNode } from "./parse-page.ts";

const ELEMENT_NODE = 1;
const TEXT_NODE = 3;
/** Any other element parts words, which also suits XML that is not HTML. Custom elements have a hyphen. */
const INLINE = new RegExp(
  `^(?:${anyOf(`a abbr acronym b bdi bdo big cite code data dfn em font i img ins kbd label mark nobr q ruby samp small span
    strong sub time tt u var wbr`)}|.+[-:].+)$`,
);
const NOT_PROSE = /^(?:script|style|noscript|template|nav|aside|button|select|svg|del|s|strike|rt|title)$/;
const UNSEEN_STYLE = /display: *none|visibility: *hidden|text-decoration[\w-]*:[^;]*line-through/i;
const STRUCK_CLASS = /(?:^| )(?:strike(?:-?through|out)?|line-through)(?: |$)/;
const NAMES_NOTE = /(?:foot|end|side)-?note|note-?(?:ref|\d)|\bfn|ftn/i;
const RAISED_STYLE = /vertical-align: *super/i;
const MOST_CODE_SIGNS = 0.02;

function isCode(pre: PageNode): boolean {
  const text = pre.textContent;
  const signs = text.match(/[{}=<>\\|]+|\w\(/g)?.length ?? 0;
  const isFenced = pre.querySelector(/\p{L} \S+[.!?]/u.test(text) ? "code[class]" : "code") !== null;
  return isFenced || signs > MOST_CODE_SIGNS * text.length;
}

/** Whether an element is hidden, struck out, or a link to a note. */
export function isUnread(element: PageNode): boolean {
  const { localName } = element;
  if (UNSEEN_STYLE.test(element.getAttribute("style") ?? "") || element.hasAttribute("hidden")) return true;
  if (STRUCK_CLASS.test(element.getAttribute("class") ?? "")) return true;
  if (localName === "sup") return element.querySelector("a") !== null;
  const href = element.getAttribute("href") ?? "";
  if (localName !== "span" && !(localName === "a" && href.includes("#"))) return false;
  const namesNote = NAMES_NOTE.test(
    `${element.getAttribute("role")} ${element.getAttribute("class")} ${href.split("#")[1]}`,
  );
  if (localName === "span") return namesNote && /^\[?\d{1,3}\]?$/.test(element.textContent.trim());
  const text = element.textContent.trim();
  const isMark = /^\w{1,3}$/.test(text) && (namesNote || element.querySelector("sup") !== null);
  return isMark || /^(?:\[\w{1,4}\]|[↩↑^]\ufe0e?)$/.test(text);
}

export function isRaised(element: PageNode): boolean {
  return element.localName === "sup" || RAISED_STYLE.test(element.getAttribute("style") ?? "");
}

function kindOf(element: PageNode): ProsePiece["kind"] | undefined {
  const { localName = "" } = element;
  if (/^h[1-6]$/.test(localName)) return "heading";
  if (localName === "figcaption") return "caption";
  const isNote =
    /^(?:cite_note|_?ftn|(?:user-content-)?fn|(?:foot|end)?note)[-_:]?\d/i.test(element.getAttribute("id") ?? "") ||
    /^doc-(?:foot|end)note/.test(element.getAttribute("role") ?? "");
  return isNote ? "note" : undefined;
}

const spanOf = (cell: PageNode, name: string): number =>
  Math.max(1, Number.parseInt(cell.getAttribute(name) ?? "", 10) || 1);

/** The headings, paragraphs, notes and tables in an element. Its depth must have been checked. */
export function htmlPieces(root: PageNode): Piece[] {
  const collector = new PieceCollector();
  let text = "";
  const endPiece = (kind: ProsePiece["kind"]): void => {
    collector.add({ kind, text: text.trim() });
    text = "";
  };

  function visit(node: PageNode, outer: ProsePiece["kind"], isPreformatted: boolean, isInHead: boolean): void {
    const { localName: name } = node;
    if (node.nodeType === TEXT_NODE) text += isPreformatted ? node.textContent : node.textContent.replace(/\s+/g, " ");
    if (!name || node.nodeType !== ELEMENT_NODE || NOT_PROSE.test(name) || isUnread(node)) return;
    if ((name === "pre" && isCode(node)) || (name === "figure" && !node.querySelector("table, blockquote"))) return;
    if (name === "br" || isRaised(node)) {
      text += name === "br" ? "\n" : raised(node.textContent);
      return;
    }
    const isBlock = !INLINE.test(name);
    const isCell = name === "td" || name === "th";
    const kind = isBlock ? (kindOf(node) ?? outer) : outer;
    if (isBlock) endPiece(outer);
    if (name === "table") collector.openTable();
    if (name === "tr") collector.openRow();
    if (isCell) {
      const isHeader = isInHead || name === "th";
      collector.openCell({ rowSpan: spanOf(node, "rowspan"), columnSpan: spanOf(node, "colspan"), isHeader });
    }
    for (const child of node.childNodes)
      visit(child, kind, isPreformatted || name === "pre", isInHead || name === "thead");
    if (isBlock) endPiece(kind);
    if (isCell) collector.closeCell();
    if (name === "table") collector.closeTable();
  }

  visit(root, "paragraph", false, false);
  return collector.pieces;
}
