export { progressPrinter } from "./terminal/progress-printer.ts";
export {
  portNumber,
  positiveInteger,
  positiveNumber,
  reportFailure,
  runProgram,
  seedNumber,
} from "./terminal/run-program.ts";
