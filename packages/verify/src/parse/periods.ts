import { at } from "@claims/core";
import type { Word } from "./tag.ts";
import { MONTHS, WEEKDAYS } from "./word-classes.ts";

/** A word that says when. */
export interface TimeWord extends Word {
  time?: {
    /** Whether it counts from the day on which it was said, as "last month" does. */
    isRelative: boolean;
    /** What it points to, where that is known: "2025", "2025-03", "2025-W10" or "2025-03-09". */
    period?: string;
  };
}

const STEPS = new Map(Object.entries({ last: -1, this: 0, next: 1 }));
const DAY_STEPS = new Map(Object.entries({ yesterday: -1, today: 0, tonight: 0, tomorrow: 1 }));
const PARTS_OF_DAY = /^(?:night|morning|afternoon|evening)$/;
const SEASONS = /^(?:spring|summer|autumn|fall|winter|season|term|session)$/;

/** The day that a YYYY-MM-DD names, if it names one. */
export function dayOf(date: string | null | undefined): Temporal.PlainDate | undefined {
  try {
    return Temporal.PlainDate.from(date ?? "");
  } catch {
    return undefined;
  }
}

function periodFrom(day: Temporal.PlainDate, step: number, unit: string): string | undefined {
  if (unit === "year") return String(day.year + step);
  if (unit === "month") return day.toPlainYearMonth().add({ months: step }).toString();
  if (unit === "quarter") return `Q${4 * day.year + Math.floor((day.month - 1) / 3) + step}`;
  if (unit === "day") return day.add({ days: step }).toString();
  if (PARTS_OF_DAY.test(unit)) return `${day.add({ days: step })} ${unit}`;
  const week = day.add({ weeks: step });
  if (unit === "week") return `${week.yearOfWeek}-W${week.weekOfYear}`;
  // "Last Tuesday" or "this winter" is surely the same only within one week, or one month.
  return `${step} ${unit} ${unit === "weekend" || WEEKDAYS.includes(unit) ? periodFrom(day, 0, "week") : day.toPlainYearMonth()}`;
}

const isUnit = (word = ""): boolean =>
  /^(?:year|quarter|month|week|weekend)$/.test(word) ||
  [MONTHS, WEEKDAYS].some((names) => names.includes(word)) ||
  PARTS_OF_DAY.test(word) ||
  SEASONS.test(word);
const isMonth = (word: Word | undefined): boolean =>
  word !== undefined && MONTHS.includes(word.word) && (word.isName || !/^ma(?:y|rch)$/.test(word.word));
const isYear = ({ text }: Word): boolean => /^(?:1[5-9]|20)\d\d$/.test(text);

const decade = (year: Word, ending: Word): TimeWord => {
  const text = `${year.text}s`;
  return {
    ...year,
    end: ending.end,
    text,
    word: text,
    lemma: text,
    figure: undefined,
    time: { isRelative: false, period: text },
  };
};

/** Marks the words that say when, and makes one word of "last month" and the like. `day` is when they were said. */
export function withPeriods(words: readonly Word[], text: string, day: Temporal.PlainDate | undefined): TimeWord[] {
  const marked: TimeWord[] = [];
  for (let place = 0; place < words.length; place++) {
    const word = at(words, place);
    const before = words[place - 1];
    const next = words[place + 1];
    const relative = (step: number, unit: string): TimeWord["time"] => ({
      isRelative: true,
      period: day && periodFrom(day, step, unit),
    });
    const step = STEPS.get(word.word);
    const dayStep = DAY_STEPS.get(word.word);
    // "The last year" is twelve months, or the last of several.
    if (
      step !== undefined &&
      next &&
      isUnit(next.word) &&
      !/^(?:the|'s|his|her|my|our|its|their)$/.test(before?.word ?? "")
    ) {
      const joined = `${word.word} ${next.word}`;
      const span = { end: next.end, text: text.slice(word.start, next.end) };
      marked.push({
        ...word,
        ...span,
        word: joined,
        lemma: joined,
        tag: "NOUN",
        isName: false,
        time: relative(step, next.word),
      });
      place++;
    } else if (dayStep !== undefined) marked.push({ ...word, time: relative(dayStep, "day") });
    else if (WEEKDAYS.includes(word.word)) marked.push({ ...word, isName: false, time: relative(0, word.word) });
    else if (word.word === "ago" && /^(?:day|week|hour)$/.test(before?.lemma ?? ""))
      marked.push({ ...word, time: relative(0, before?.lemma === "week" ? "week" : "day") });
    else if (isYear(word) && !(next?.tag === "NOUN" && next.word !== next.lemma))
      marked.push({ ...word, time: { isRelative: false, period: word.text } });
    else if (word.word === "s" && /^\d{3}0$/.test(before?.text ?? ""))
      marked.splice(-1, 1, decade(at(words, place - 1), word));
    else if (isMonth(word)) marked.push({ ...word, tag: "NOUN", isName: false, time: { isRelative: false } });
    else if (
      word.figure &&
      /^\d\d?(?:st|nd|rd|th)?$/.test(word.text) &&
      (isMonth(before?.word === "." ? words[place - 2] : before) ||
        isMonth(next?.word === "of" ? words[place + 2] : next))
    )
      marked.push({
        ...word,
        word: `day ${word.figure.value}`,
        lemma: `day ${word.figure.value}`,
        time: { isRelative: false },
      });
    else marked.push(word);
  }
  return marked;
}
