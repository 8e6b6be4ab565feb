import { ClaimsError, UsageError } from "../errors.ts";
import { printable } from "../printable.ts";

/** Prints a failure as one line and sets the exit code: 2 for a wrong call, else 1. CLAIMS_DEBUG adds the stack. */
export function reportFailure(program: string, error: unknown): void {
  const message =
    error instanceof ClaimsError ? error.message : `unexpected ${error}; set CLAIMS_DEBUG=1 to see where it arose`;
  console.error(`${program}: ${printable(message)}`);
  if (process.env.CLAIMS_DEBUG) console.error(error);
  process.exitCode = error instanceof UsageError ? 2 : 1;
}

/** The part of a Commander program that is needed here. */
interface Program {
  name(): string;
  readonly commands: readonly Program[];
  readonly parent: Program | null;
  exitOverride(callback: (error: { code: string; message: string; exitCode: number }) => never): unknown;
  configureOutput(configuration: { outputError(): void }): unknown;
  parseAsync(): Promise<unknown>;
}

function fullName(command: Program): string {
  return command.parent ? `${fullName(command.parent)} ${command.name()}` : command.name();
}

function throwOnWrongCall(command: Program): void {
  command.configureOutput({ outputError: () => {} });
  command.exitOverride(({ code, message, exitCode }) => {
    if (exitCode === 0) process.exit(0);
    if (code === "commander.help") process.exit(2);
    throw new UsageError(`${message.replace(/^error: |\.$/g, "")}; see ${fullName(command)} --help`);
  });
  command.commands.forEach(throwOnWrongCall);
}

/** Runs a command-line program, turning each failure into one line and an exit code. */
export async function runProgram(program: Program): Promise<void> {
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    // A reader such as `head` may stop early.
    if (error.code !== "EPIPE") reportFailure(program.name(), new ClaimsError(`cannot print: ${error.message}`));
    process.exit();
  });
  throwOnWrongCall(program);
  await program.parseAsync().catch((error) => reportFailure(program.name(), error));
}

function numberParser(kind: string, accepts: (value: number) => boolean): (option: string) => (text: string) => number {
  return (option) => (text) => {
    if (text.trim() && accepts(Number(text))) return Number(text);
    throw new UsageError(`${option} takes ${kind}, not "${text}"`);
  };
}

type OptionParser = ReturnType<typeof numberParser>;

export const positiveInteger: OptionParser = numberParser(
  "a whole number from 1 up",
  (n) => Number.isInteger(n) && n > 0,
);
export const positiveNumber: OptionParser = numberParser("a number above 0", (n) => Number.isFinite(n) && n > 0);
export const seedNumber: OptionParser = numberParser("a whole number", Number.isInteger);
export const portNumber: OptionParser = numberParser(
  "a port from 0 to 65535",
  (n) => Number.isInteger(n) && n >= 0 && n < 2 ** 16,
);
