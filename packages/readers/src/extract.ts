/** What holds from an offset of the text on, until the next mark. */
export interface Mark {
  offset: number;
  speaker?: string | null;
  date?: string | null;
  time?: number | null;
  page?: number;
}

/** A file's text as a reader found it, before it is split into sentences. */
export interface Extract {
  text: string;
  headline?: string | null;
  /** In order. */
  marks?: Mark[];
}

/** Puts an extract together piece by piece. */
export class ExtractBuilder implements Extract {
  text = "";
  readonly marks: Mark[] = [];

  /** `joint` goes between the text so far and this piece. */
  add(joint: string, piece: string, mark: Omit<Mark, "offset">): void {
    if (this.text) this.text += joint;
    this.marks.push({ ...mark, offset: this.text.length });
    this.text += piece;
  }
}
