import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { cached } from "@claims/cache";
import { InputError, type TaskOptions } from "@claims/core";
import { jsonDigest } from "@claims/core/files";
import { type Options, parse } from "csv-parse/sync";
import { downloadSource } from "./download-source.ts";
import { pinnedSources, type Source } from "./sources.ts";

export interface DatasetOptions extends TaskOptions {
  /** A folder that holds the data sets, each in a folder of its name. By default CLAIMS_DATA_DIR; else they are downloaded. */
  dataDir?: string;
}

/** Reads the files of one data set. */
export class DatasetFolder {
  readonly path: string;

  constructor(path: string) {
    this.path = path;
  }

  #read<Result>(file: string, read: (path: string) => Result): Result {
    const path = join(this.path, file);
    try {
      return read(path);
    } catch (cause) {
      throw new InputError(path, "is missing or damaged; restore it, or unset CLAIMS_DATA_DIR to download it", {
        cause,
      });
    }
  }

  list(folder: string): string[] {
    return this.#read(folder, (path) => readdirSync(path).sort());
  }

  bytes(file: string): Buffer {
    return this.#read(file, (path) => (file.endsWith(".gz") ? gunzipSync(readFileSync(path)) : readFileSync(path)));
  }

  text(file: string): string {
    return new TextDecoder().decode(this.bytes(file));
  }

  lines(file: string): string[] {
    return this.text(file).split(/\r?\n/).filter(Boolean);
  }

  json<Content>(file: string): Content {
    return this.#read(file, () => JSON.parse(this.text(file)));
  }

  jsonLines<Row>(file: string): Row[] {
    return this.#read(file, () => this.lines(file).map((line) => JSON.parse(line)));
  }

  table<Column extends string>(file: string, columns: Options["columns"] = true): Record<Column, string>[] {
    const options = {
      columns,
      delimiter: file.endsWith(".tsv") ? "\t" : ",",
      relax_quotes: true,
      skip_empty_lines: true,
    };
    return this.#read(file, () => parse(this.text(file), options) as unknown as Record<Column, string>[]);
  }
}

/** The cached folder of a set's sources, downloaded if need be. */
function fetchDataset(name: string, sources: Source[], options: TaskOptions = {}): Promise<string> {
  const pin = jsonDigest(sources).slice(0, 12);
  return cached(join("datasets", `${name}-${pin}`), async (folder) => {
    for (const source of sources) await downloadSource(source, folder, name, options);
  });
}

export async function openDataset(name: string, options: DatasetOptions = {}): Promise<DatasetFolder> {
  const dataDir = options.dataDir ?? process.env.CLAIMS_DATA_DIR;
  if (dataDir) return new DatasetFolder(join(dataDir, name));
  const sources = pinnedSources(name);
  if (!sources) throw new InputError(name, "has no public address; set CLAIMS_DATA_DIR to a folder that holds it");
  return new DatasetFolder(await fetchDataset(name, sources, options));
}
