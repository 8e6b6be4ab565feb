export { parseDate } from "./import/parse-date.ts";
