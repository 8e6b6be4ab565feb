import type { VNode } from "preact";
import type { Settings } from "./api.ts";

/** The longest that the server takes. */
const LONGEST_SETTING = 1000;

const FIELDS: Record<keyof Settings, { label: string; placeholder?: string }> = {
  speaker: { label: "Speaker", placeholder: "If the text doesn’t say" },
  date: { label: "Date said" },
  headline: { label: "Headline", placeholder: "If it isn’t the first line" },
  column: { label: "Column", placeholder: "Of a table’s text" },
};

export function SettingsFields({ names, given = {} }: { names: (keyof Settings)[]; given?: Settings }): VNode {
  return (
    <div class="occasion">
      {names.map((name) => (
        <label key={name}>
          {FIELDS[name].label}
          <input
            name={name}
            defaultValue={given[name]}
            placeholder={FIELDS[name].placeholder}
            {...(name === "date" ? { type: "date", max: "9999-12-31" } : { maxLength: LONGEST_SETTING })}
          />
        </label>
      ))}
    </div>
  );
}

/** The settings that are filled in. */
export function settingsIn(form: HTMLFormElement): Settings {
  const entries = [...new FormData(form)].map(([name, value]) => [name, String(value).trim()] as const);
  return Object.fromEntries(entries.filter(([name, value]) => name in FIELDS && value));
}
