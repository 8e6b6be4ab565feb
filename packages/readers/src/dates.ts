export { type DateOrder, dateOrder, parseDate, parseDay } from "./dates/parse-date.ts";
