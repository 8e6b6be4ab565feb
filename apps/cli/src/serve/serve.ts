import type { AddressInfo } from "node:net";
import { SetupError, UsageError } from "@claims/core";
import { progressPrinter } from "@claims/core/terminal";
import { NO_LIBRARY } from "../lookup-options.ts";
import type { MethodOptions } from "../method-options.ts";
import { isLoopback } from "./guard.ts";
import { Jobs } from "./jobs.ts";
import { LongJobs } from "./long-jobs.ts";
import { createServer } from "./server.ts";

const SHORTEST_TOKEN = 16;

/** Serves until SIGTERM or SIGINT, and then lets running requests finish. A second signal ends it at once. */
export async function serve({ host, port, ...methods }: MethodOptions & { host: string; port: number }): Promise<void> {
  const token = process.env.CLAIMS_TOKEN || undefined;
  if (token ? token.length < SHORTEST_TOKEN : !isLoopback(host))
    throw new UsageError(
      `serving ${token ? "with a token" : `on ${host}`} needs a secret of at least ${SHORTEST_TOKEN} characters; put one in CLAIMS_TOKEN`,
    );
  if (methods.library === "-")
    throw new UsageError("a server cannot read its library from standard input; name a file");
  const [jobs, longJobs] = [await Jobs.load(methods, { onProgress: progressPrinter() }), new LongJobs(methods)];
  const app = await createServer(jobs, longJobs, token);
  await app.listen({ host, port }).catch((cause) => {
    throw new SetupError(`cannot listen on ${host} port ${port} (${cause.code}); choose another --port or --host`, {
      cause,
    });
  });

  const stopped = new Promise<void>((resolve) => {
    const stop = (): void => {
      process.off("SIGTERM", stop).off("SIGINT", stop);
      resolve();
    };
    process.on("SIGTERM", stop).on("SIGINT", stop);
  });
  if (!jobs.hasLibrary) console.error(NO_LIBRARY);
  console.log(
    `Claims is at http://${host.includes(":") ? `[${host}]` : host}:${(app.server.address() as AddressInfo).port}`,
  );
  await stopped;
  // A client may keep its connection open after its last answer.
  const sweep = setInterval(() => app.server.closeIdleConnections(), 100);
  await app.close();
  clearInterval(sweep);
  longJobs.dispose();
  jobs.dispose();
}
