/** What a terminal acts on, and the marks that reorder text. */
const CONTROL = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

export function withoutControls(text: string): string {
  return text.replace(CONTROL, " ").trim();
}

/** One line that a terminal shows as it is: no escape sequences, and no marks that reorder text. */
export function printable(text: string): string {
  return withoutControls(text).replace(/\s+/g, " ");
}

/** JSON that a terminal shows as it is, and that parses to the same value. `JSON.stringify` leaves U+009B and its like raw. */
export function printableJson(value: unknown, indent?: number): string {
  return JSON.stringify(value, null, indent).replace(CONTROL, (control) =>
    control === "\n" ? control : `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}
