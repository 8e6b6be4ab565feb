import type { ProseBlock, Sentence, Span, SpokenBlock, TableBlock } from "@claims/core";

/** What holds from an offset of the text on, until the next mark. */
export interface Mark extends Partial<Pick<Sentence, "speaker" | "date" | "time" | "page">> {
  offset: number;
}

/** A block as the file lays it out. Its page and its occasion come from the marks. */
export type Part = (Span & { kind: (ProseBlock | SpokenBlock)["kind"] }) | Omit<TableBlock, "page">;

/** A file's text as a reader found it, before it is split into sentences. */
export interface Extract {
  text: string;
  headline?: string | null;
  /** YYYY-MM-DD, where the file records it apart from its text. */
  date?: string | null;
  /** In order. */
  marks?: readonly Mark[];
  /** In order. Plain text has none. */
  parts?: readonly Part[];
}

/** Puts an extract together piece by piece. */
export class ExtractBuilder implements Extract {
  text = "";
  readonly marks: Mark[] = [];
  readonly parts: Part[] = [];

  /** Starts a part, after a blank line. */
  open(part: Part): void {
    if (this.text) this.text += "\n\n";
    this.parts.push(Object.assign(part, { start: this.text.length, end: this.text.length }));
  }

  /** Adds to the open part. `joint` goes between what that holds so far and this piece. */
  add(joint: string, piece: string, mark?: Omit<Mark, "offset">): Span {
    const part = this.parts.at(-1);
    if (part && part.end > part.start) this.text += joint;
    const start = this.text.length;
    if (mark) this.marks.push({ ...mark, offset: start });
    this.text += piece;
    if (part) part.end = this.text.length;
    return { start, end: this.text.length };
  }
}

/** A part that the builder has yet to place. */
export function emptyPart(kind: Exclude<Part["kind"], "table">): Part {
  return { kind, start: 0, end: 0 };
}
