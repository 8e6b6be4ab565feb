import { type Prices, withoutPrices } from "../subject.ts";
import { marksIn, type Unit, unitIn } from "./cells.ts";

export const FORECAST: RegExp =
  /\b(?:forecast|project(?:ed|ion)|predicted|planned|plans|target|budget(?:ed)?|expected)/i;
const CAVEAT =
  /\bonly\b|\bnot (?:\w+ )?comparable|\bbreak in|\bpart(?:ial)?[- ]year|\b(?:first|last) \w+ (?:months|quarters)|\bincomplete|\bto date\b/i;
const ON_ALL = /^(?:notes?:? )?(?:all |the )?(?:figures|values|amounts|data|numbers|units?)\b/i;
const FORECAST_FLAG = /(?:^|[\d( []) ?f[)\]]?$/i;
/** In characters. */
const LONGEST_FOOTNOTE = 120;

/** What the lines above and below a table say of its figures. */
export class Notes {
  readonly #notes: readonly string[];
  readonly #onAll: string[];

  constructor(notes: readonly string[]) {
    this.#notes = notes;
    this.#onAll = notes.flatMap((note) => note.split(/(?<=\.) /)).filter((sentence) => ON_ALL.test(sentence));
  }

  get unit(): Unit {
    return Object.assign({}, ...this.#onAll.map((note) => unitIn(note).unit));
  }

  get prices(): Prices | undefined {
    return this.#onAll.map((note) => withoutPrices(note).prices).find(Boolean);
  }

  /** Whether a note with no mark of its own limits the table, or warns against comparing its years. */
  get hasCaveat(): boolean {
    return this.#notes.some((note) => CAVEAT.test(note) && marksIn(note).length === 0);
  }

  /** The years that are said to be forecasts. */
  get forecastYears(): number[] {
    return this.#notes.flatMap((note) => (FORECAST.test(note) ? (note.match(/\d{4}/g) ?? []) : [])).map(Number);
  }

  /** Whether a cell or a head says, in words or by a footnote's mark, that its figure is a forecast or is incomplete. */
  disowns(text: string): boolean {
    if (!text) return false;
    const footnotes = marksIn(text).map(
      (mark) =>
        this.#notes
          .find((note) => note.includes(mark))
          ?.split(mark)[1]
          ?.slice(0, LONGEST_FOOTNOTE) ?? "",
    );
    return (
      FORECAST.test(text) ||
      FORECAST_FLAG.test(text.trim()) ||
      footnotes.some((note) => FORECAST.test(note) || CAVEAT.test(note))
    );
  }
}
