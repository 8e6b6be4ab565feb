import { at, type Block, type Document, type Sentence, type Span, type TableBlock } from "@claims/core";
import { splitParagraphs, trimSpan } from "@claims/core/sentences";
import { withAsidesBlanked } from "./asides.ts";
import type { Extract, Part } from "./extract.ts";
import { isFigure } from "./layout/piece.ts";
import type { SpeakerLabel } from "./speakers/find-speaker-labels.ts";
import { claimSizedPieces } from "./unpunctuated.ts";

/** Among figures, a cell is prose when it has three words, or is a whole short sentence. */
const PROSE_CELL = /\p{L}{2}\S*\s+\S+\s+\S*\p{L}|\p{L}\s+\p{L}+[.!?]$/u;

function lineSpans(text: string): Span[][] {
  return Array.from(text.matchAll(/\S[^\r\n]*/g), (line) => [
    trimSpan(text, { start: line.index, end: line.index + line[0].length }),
  ]);
}

function sentenceSpans(text: string): Span[][] {
  const spoken = withAsidesBlanked(text);
  return splitParagraphs(spoken).map((paragraph) => paragraph.flatMap((span) => claimSizedPieces(spoken, span)));
}

/** Collects blocks and sentences from the start of a text to its end, and keeps track of who is speaking. */
class Splitter {
  readonly blocks: Block[] = [];
  readonly sentences: Sentence[] = [];
  readonly #extract: Extract;
  readonly #split: (text: string) => Span[][];
  #mark = -1;
  /** What the labels so far have said. */
  #speaker: string | null = null;
  #time: number | null = null;
  #isInTurn = false;
  #openTurn: Block | undefined;

  constructor(extract: Extract, lines: boolean) {
    this.#extract = extract;
    this.#split = lines ? lineSpans : sentenceSpans;
  }

  #markAt(offset: number): Pick<Sentence, "speaker" | "date" | "time" | "page"> {
    const { marks = [] } = this.#extract;
    while ((marks[this.#mark + 1]?.offset ?? Number.POSITIVE_INFINITY) <= offset) this.#mark++;
    const { speaker = null, date = null, time = null, page = null } = marks[this.#mark] ?? {};
    return { speaker, date, time, page };
  }

  /** Adds the sentences of a stretch, and returns them by paragraph. */
  #addSentences({ start: origin, end }: Span, isSpoken: boolean): Sentence[][] {
    const { text } = this.#extract;
    return this.#split(text.slice(origin, end)).map((spans) =>
      spans.map((span) => {
        const start = origin + span.start;
        const end = origin + span.end;
        const sentence = {
          index: this.sentences.length,
          text: text.slice(start, end),
          start,
          end,
          ...this.#markAt(start),
        };
        if (isSpoken) sentence.speaker ??= this.#speaker;
        if (isSpoken) sentence.time ??= this.#time;
        this.sentences.push(sentence);
        return sentence;
      }),
    );
  }

  addLabel({ speaker, time }: SpeakerLabel): void {
    this.#time = time;
    if (speaker === undefined) return;
    this.#speaker = speaker;
    this.#isInTurn = true;
    this.#openTurn = undefined;
  }

  addTable(table: Omit<TableBlock, "page">): void {
    this.blocks.push({ ...table, page: this.#markAt(table.start).page });
    this.#openTurn = undefined;
    this.#addSentences({ start: table.start, end: table.start + (table.caption?.length ?? 0) }, false);
    const cells = table.rows.flat();
    const hasFigures = cells.some(({ text }) => isFigure(text));
    for (const cell of cells) if (!hasFigures || PROSE_CELL.test(cell.text)) this.#addSentences(cell, false);
  }

  addProse(ownKind: Exclude<Part["kind"], "table">, stretch: Span): void {
    const kind = ownKind === "paragraph" && this.#isInTurn ? "turn" : ownKind;
    if (ownKind !== "paragraph") this.#openTurn = undefined;
    const paragraphs = this.#addSentences(stretch, ownKind === "paragraph");
    for (const sentences of kind === "paragraph" ? paragraphs : [paragraphs.flat()]) {
      if (sentences.length === 0) continue;
      const { start, page, speaker, date } = at(sentences, 0);
      const { end } = at(sentences, sentences.length - 1);
      if (this.#openTurn) this.#openTurn.end = end;
      else if (kind === "turn" || kind === "post")
        this.blocks.push({ kind, start, end, page, occasion: { speaker, date } });
      else this.blocks.push({ kind, start, end, page });
      if (kind !== ownKind) this.#openTurn = this.blocks.at(-1);
    }
  }
}

/** Cuts an extract's parts at its labels, and those stretches into sentences. With `lines`, each line is one sentence. */
export function splitExtract(
  extract: Extract,
  labels: readonly SpeakerLabel[],
  lines = false,
): Pick<Document, "blocks" | "sentences"> {
  const splitter = new Splitter(extract, lines);
  let next = 0;
  let position = 0;
  for (const part of extract.parts ?? [{ kind: "paragraph", start: 0, end: extract.text.length }]) {
    position = Math.max(position, part.start);
    if (part.kind === "table") {
      splitter.addTable(part);
      continue;
    }
    for (let label = labels[next]; label && label.start < part.end; label = labels[++next]) {
      splitter.addProse(part.kind, { start: position, end: label.start });
      splitter.addLabel(label);
      position = Math.max(position, label.end);
    }
    splitter.addProse(part.kind, { start: position, end: part.end });
  }
  return { blocks: splitter.blocks, sentences: splitter.sentences };
}
