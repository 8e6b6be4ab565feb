import { on } from "node:events";
import { rm } from "node:fs/promises";
import { promisify } from "node:util";
import { DownloadError, type TaskOptions } from "@claims/core";
import yauzl, { type Options, type ZipFile } from "yauzl";
import { downloadFromHub } from "../hub.ts";
import { textVectors } from "./text-vectors.ts";
import type { VectorEntry } from "./vector-table.ts";

const ARCHIVE = { id: "stanfordnlp/glove", revision: "1db2080b2d94def6e5b0386a523102f9d8849e9d", file: "glove.6B.zip" };
const MEMBER = "glove.6B.300d.txt";

/** GloVe 6B 300-d from the hub. The archive is kept at `archivePath` only while it is read. */
export async function* gloveVectors(archivePath: string, options: TaskOptions): AsyncGenerator<VectorEntry> {
  let zip: ZipFile | undefined;
  try {
    await downloadFromHub(ARCHIVE, archivePath, options);
    zip = await promisify<string, Options, ZipFile>(yauzl.open)(archivePath, { autoClose: false });
    for await (const [entry] of on(zip, "entry", { close: ["end"] })) {
      if (entry.fileName !== MEMBER) continue;
      return yield* textVectors(await promisify(zip.openReadStream.bind(zip))(entry), MEMBER, options);
    }
    throw new Error(`the archive has no ${MEMBER}`);
  } catch (cause) {
    options.signal?.throwIfAborted();
    const reason = (cause as Error).message.split(";")[0];
    throw new DownloadError("GloVe", `is not available: ${reason}; try again, or name other vectors with --vectors`, {
      cause,
    });
  } finally {
    zip?.close();
    await rm(archivePath, { force: true });
  }
}
