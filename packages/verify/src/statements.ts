export { type Statement, statementsOf } from "./statements/statements-of.ts";
