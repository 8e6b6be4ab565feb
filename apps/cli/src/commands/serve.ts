import { portNumber } from "@claims/core/terminal";
import { Command } from "commander";
import { examples } from "../examples.ts";
import { withLibraryOptions } from "../lookup-options.ts";
import { withDetectorOptions } from "../method-options.ts";

export function serveCommand(): Command {
  return withDetectorOptions(withLibraryOptions(new Command("serve")))
    .description("serve the page and the HTTP API")
    .option("--port <n>", "0 takes any free port", portNumber("--port"), 8420)
    .option("--host <address>", "any but a loopback address needs a secret in CLAIMS_TOKEN", "127.0.0.1")
    .addHelpText("after", examples("claims serve", "claims serve --port 9000 --library fact-checks.jsonl"))
    .action(async (options) => (await import("../serve/serve.ts")).serve(options));
}
