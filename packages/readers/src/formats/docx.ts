import { InputError } from "@claims/core";
import type { Extract } from "../extract.ts";
import { layOut } from "../layout/lay-out.ts";
import { PAGE_BREAK, type Piece, type ProsePiece } from "../layout/piece.ts";
import { type CellShape, PieceCollector } from "../layout/piece-collector.ts";
import { raised } from "../layout/raised-text.ts";
import { CueReader, looksLikeCaptions } from "./captions.ts";
import { readCues } from "./cues.ts";
import { isOn, type Look, lookOf, styleLooks } from "./docx-styles.ts";
import type { OfficeParts } from "./office-parts.ts";
import { type Attributes, walkXml, type XmlVisitor } from "./walk-xml.ts";

/** Deleted text, earlier formatting, a drawing's second copy, tab stops and pronunciations. */
const UNREAD = /^(?:del|moveFrom|\w+Change|Fallback|tabs|rt|sectPr)$/;
const SIGNS: Record<string, string> = { tab: "\t", ptab: "\t", br: "\n", cr: "\n", noBreakHyphen: "-" };

interface OpenParagraph {
  text: string;
  look: Look;
  /** The look of the run that is being read. */
  run?: Look;
}

/** Reads a Word file's body or notes as Word shows them, in one pass. */
class BodyReader implements XmlVisitor {
  readonly collector: PieceCollector = new PieceCollector();
  readonly #styles: Map<string | undefined, Look>;
  readonly #usualKind: ProsePiece["kind"];
  /** A text box puts paragraphs inside a paragraph. */
  readonly #paragraphs: OpenParagraph[] = [];
  /** A cell's properties come before its first paragraph, and it is opened only then. */
  #cell: CellShape | undefined;
  #isHeaderRow = false;

  constructor(styles: Map<string | undefined, Look>, usualKind: ProsePiece["kind"]) {
    this.#styles = styles;
    this.#usualKind = usualKind;
  }

  #write(text: string): void {
    const paragraph = this.#paragraphs.at(-1);
    if (!paragraph?.run) return;
    const { isHidden, isStruck, isRaised } = paragraph.run;
    if (!isHidden && !isStruck) paragraph.text += isRaised ? raised(text) : text;
  }

  #openTablePart(name: string, attributes: Attributes): void {
    const count = Math.max(1, Number(attributes.val) || 1);
    if (this.#cell && (name === "p" || name === "tbl")) {
      this.collector.openCell(this.#cell);
      this.#cell = undefined;
    }
    if (name === "tbl") this.collector.openTable();
    else if (name === "tr") {
      this.collector.openRow();
      this.#isHeaderRow = false;
    } else if (name === "tblHeader") this.#isHeaderRow = isOn(attributes);
    else if (name === "gridBefore" && attributes.val !== "0") this.collector.openCell({ columnSpan: count });
    else if (name === "tc") this.#cell = { isHeader: this.#isHeaderRow };
    else if (name === "gridSpan" && this.#cell) this.#cell.columnSpan = count;
    else if (name === "vMerge" && this.#cell) this.#cell.continuesAbove = attributes.val !== "restart";
  }

  open(name: string, attributes: Attributes): boolean {
    this.#openTablePart(name, attributes);
    if (name === "p") return this.#paragraphs.push({ text: "", look: {} }) > 0;
    const paragraph = this.#paragraphs.at(-1);
    // Outside a run, rPr formats only the paragraph's own end mark.
    if (UNREAD.test(name) || (name === "rPr" && !paragraph?.run)) return false;
    if (!paragraph) return true;
    if (name === "r") paragraph.run = { ...paragraph.look };
    else if (name === "lastRenderedPageBreak") paragraph.text += PAGE_BREAK;
    else if (Object.hasOwn(SIGNS, name)) this.#write(SIGNS[name] ?? "");
    else {
      const isStyle = name === "pStyle" || name === "rStyle";
      Object.assign(
        paragraph.run ?? paragraph.look,
        isStyle ? this.#styles.get(attributes.val) : lookOf(name, attributes),
      );
    }
    return true;
  }

  text(text: string, parent: string): void {
    if (parent === "t") this.#write(text);
  }

  close(name: string): void {
    const paragraph = this.#paragraphs.at(-1);
    if (name === "r" && paragraph) paragraph.run = undefined;
    else if (name === "tc") this.collector.closeCell();
    else if (name === "tbl") this.collector.closeTable();
    else if (name === "p" && paragraph) {
      this.#paragraphs.pop();
      this.collector.add({ kind: paragraph.look.kind ?? this.#usualKind, text: paragraph.text });
    }
  }
}

/** A Word file's text, with its notes at the end. It has pages where Word recorded their breaks when it saved. */
export function readDocx(parts: OfficeParts, source: string, lines?: boolean): Extract {
  const body = parts.get("word/document.xml") ?? parts.get("word/document2.xml");
  if (!body) throw new InputError(source, "is an archive but no Word or Excel file; save it as DOCX, XLSX or text");
  const styles = styleLooks(parts.get("word/styles.xml") ?? "", source);
  const piecesOf = (xml: string | undefined, kind: ProsePiece["kind"]): Piece[] => {
    const reader = new BodyReader(styles, kind);
    walkXml(xml ?? "", source, reader);
    return reader.collector.pieces;
  };
  const notes = ["footnotes", "endnotes"].flatMap((name) => piecesOf(parts.get(`word/${name}.xml`), "note"));
  const pieces = [...piecesOf(body, "paragraph"), ...notes.map((note) => ({ ...note, page: null }))];
  const extract = layOut(pieces, { hasPages: body.includes("lastRenderedPageBreak") });
  if (!looksLikeCaptions(extract.text)) return extract;
  // Teams puts a cue in one paragraph. Captions that were pasted into Word have a paragraph for each line.
  const isFromTeams = /-->.*\n.+\n./.test(extract.text.slice(0, 500));
  const captions = isFromTeams ? extract.text : extract.text.replaceAll("\n\n", "\n");
  return readCues(new CueReader({ hasSpeakerLines: isFromTeams }).read(captions), lines);
}
