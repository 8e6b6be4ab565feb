import { ClaimsError } from "@claims/core";
import spawn, { type SubprocessError } from "nano-spawn";

/** A command's standard output. A failure quotes the end of all that it printed. */
export async function run(cwd: string, [command = "", ...args]: readonly string[]): Promise<string> {
  const { stdout } = await spawn(command, args, { cwd, stdin: "ignore" }).catch((cause: SubprocessError) => {
    throw new ClaimsError(`${cause.command} failed in ${cwd}: ${cause.output.slice(-2000)}`, { cause });
  });
  return stdout;
}
