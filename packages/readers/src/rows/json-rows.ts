import { InputError, sum, textKey } from "@claims/core";
import { isJsonObject, jsonValues, type PlacedValue } from "../records.ts";
import { matchColumns } from "../tables/sheet.ts";
import { ROW_COLUMNS } from "./row-columns.ts";

/** Twitter's archive wraps its JSON in an assignment. */
export const ASSIGNMENT: RegExp = /^\s*(?:(?:var|let|const) )?[\w.]+ *=\s*(?=\[\s*[{\]]|\{\s*")/;

/** Python writes these where JSON has no number, as in a transcriber's scores. */
const PYTHON_NUMBER = /(?<=[^\\]": ?)(?:NaN|-?Infinity)(?=\s*[,}])/g;
/** These hold someone else's words, or the same words again. */
const NOT_ITS_OWN =
  /^(?:retweet|quoted|reblog|reply|inreply|parent|embed|entities|extendedentities|card|words|tokens|mentions|attachments|media|reactions|reason)/;
/** Text in pieces, as YouTube, Rev and Telegram write it. */
const IN_PIECES = /^(?:text|segs|elements)$/;
/** Inside another object, these are the name of a place or the start of a range as often as they are the author. */
const NEEDS_PARENT = /^(?:name|from)$/;
const DETAILS = [
  ["speaker", "author"],
  ["start", "time", "date"],
] as const;
const DEEPEST = 4;
const SAMPLE_ROWS = 50;

function pieceText(piece: unknown): unknown {
  return isJsonObject(piece) ? (piece.utf8 ?? piece.value ?? piece.text) : piece;
}

/** An object's values under their own keys and under "parent key". A shallow one wins, and a list stands for its first item. */
function flattened(row: Record<string, unknown>): Record<string, unknown> {
  const flat = new Map<string, unknown>();
  const queue = [{ parent: "", object: row, depth: 0 }];
  for (const { parent, object, depth } of queue) {
    for (const [key, whole] of Object.entries(object)) {
      const value = Array.isArray(whole) ? whole[0] : whole;
      if (isJsonObject(value) && depth < DEEPEST && !NOT_ITS_OWN.test(textKey(key)))
        queue.push({ parent: key, object: value, depth: depth + 1 });
      const own = Array.isArray(whole) && IN_PIECES.test(key) ? whole.map(pieceText).join("") : value;
      if (own == null || own === "" || typeof own === "object") continue;
      if (!parent || !NEEDS_PARENT.test(key)) flat.getOrInsert(key, own);
      if (parent) flat.getOrInsert(`${parent}_${key}`, own);
    }
  }
  return Object.fromEntries(flat);
}

function hasText(row: Record<string, unknown>, textNames: string[]): boolean {
  return matchColumns(Object.keys(row), { textNames }).length > 0;
}

/** Every list of objects in a value, other than those inside a list of rows. */
function* rowLists(value: unknown, textNames: string[], depth = 0): Generator<Record<string, unknown>[]> {
  if (typeof value !== "object" || !value || depth > 2 * DEEPEST) return;
  const objects = Array.isArray(value) ? value.filter(isJsonObject) : [];
  const isRows = objects.slice(0, SAMPLE_ROWS).some((row) => hasText(flattened(row), textNames));
  if (isRows) yield objects.map(flattened);
  // A list of one may only wrap the real one.
  if (isRows && objects.length > 1) return;
  for (const [key, inner] of Object.entries(value))
    if (key === "words" || !NOT_ITS_OWN.test(textKey(key))) yield* rowLists(inner, textNames, depth + 1);
}

/** Transcribers give the same words several times over. Of the lists that hold them all, this takes the most telling. */
function bestList(lists: Record<string, unknown>[][], textNames: string[]): Record<string, unknown>[] | undefined {
  const rated = lists.map((rows) => {
    const keys = [...new Set(rows.slice(0, SAMPLE_ROWS).flatMap(Object.keys))];
    const found = new Map(matchColumns(keys, { ...ROW_COLUMNS, text: textNames }));
    const textName = keys[found.get("text") ?? 0] ?? "";
    const letters = sum(rows.map((row) => String(row[textName] ?? "").replace(/\s/g, "").length));
    const detail = DETAILS.filter((fields) => fields.some((field) => found.has(field))).length;
    // A list of one is the whole text again, or a wrapper that only borrows from the first item inside it.
    return { rows, letters, detail, size: rows.length > 1 ? rows.length : Number.MAX_SAFE_INTEGER };
  });
  const most = rated.reduce((largest, { letters }) => Math.max(largest, letters), 0);
  const whole = rated.filter(({ letters }) => letters >= 0.8 * most);
  return whole.reverse().sort((a, b) => b.detail - a.detail || a.size - b.size)[0]?.rows;
}

/** The rows of JSON Lines, of a JSON array, or of the list of segments or posts somewhere in a JSON object. */
export function jsonRows(text: string, source: string, textNames: string[]): PlacedValue[] {
  const values = jsonValues(
    text
      .replace(ASSIGNMENT, "")
      .replace(PYTHON_NUMBER, "null")
      .replace(/;\s{0,9}$/, ""),
  );
  if (values.length > 0 && values.every(({ value }) => !isJsonObject(value)))
    throw new InputError(source, "is not valid JSON, or holds no records; export it again");
  return values.flatMap(({ place, value }): PlacedValue[] => {
    if (!isJsonObject(value)) return [{ place, value }];
    // Among several, an object with no text of its own may be a page of an API's results.
    const mayHoldRows = values.length === 1 || (Object.values(value).some(Array.isArray) && !hasText(value, textNames));
    const rows = mayHoldRows ? bestList([...rowLists([value], textNames)], textNames) : undefined;
    return (rows ?? [flattened(value)]).map((row) => ({ place, value: row }));
  });
}
