export { searchGoogle } from "./import/google.ts";
