import { closeSync, existsSync, mkdirSync, openSync, readSync } from "node:fs";
import { dirname } from "node:path";
import { DatabaseSync, type SQLInputValue, type StatementResultingChanges } from "node:sqlite";
import { InputError } from "@claims/core";
import { fileError } from "@claims/core/files";
import { KNOWN_SITES } from "./known-sites.ts";

/** A statement gives each row as an array, which the driver makes faster than an object. */
export interface Statement<Row> {
  get(...values: SQLInputValue[]): Row | undefined;
  all(...values: SQLInputValue[]): Row[];
  run(...values: SQLInputValue[]): StatementResultingChanges;
}

export interface Connection extends Pick<DatabaseSync, "exec" | "close" | "isOpen" | "isTransaction"> {
  prepare<Row extends unknown[] = unknown[]>(query: string): Statement<Row>;
}

export const IN_MEMORY = ":memory:";
const FORMAT_VERSION = 1;
/** "Clms": SQLite's mark for whose file this is. */
const APPLICATION_ID = 0x436c6d73;

const SCHEMA = `
  CREATE TABLE entries (
    row INTEGER PRIMARY KEY,
    identity TEXT NOT NULL, -- equal for a record and its corrections
    digest TEXT NOT NULL,
    source TEXT NOT NULL,
    site TEXT, -- set when the record is here only because this site is trusted
    entry TEXT NOT NULL, -- a LibraryEntry as JSON
    head TEXT NOT NULL,
    body TEXT NOT NULL
  );
  CREATE INDEX entries_by_identity ON entries (identity);
  CREATE INDEX entries_by_source ON entries (source);
  CREATE VIRTUAL TABLE entry_words USING fts5 (head, body, content = entries, content_rowid = row, tokenize = 'porter unicode61 remove_diacritics 2');
  CREATE TRIGGER entry_added AFTER INSERT ON entries BEGIN
    INSERT INTO entry_words (rowid, head, body) VALUES (new.row, new.head, new.body);
  END;
  CREATE TRIGGER entry_removed AFTER DELETE ON entries BEGIN
    INSERT INTO entry_words (entry_words, rowid, head, body) VALUES ('delete', old.row, old.head, old.body);
  END;
  CREATE TABLE vector_blocks (block INTEGER PRIMARY KEY, vectors BLOB NOT NULL);
  CREATE TABLE sites (site TEXT PRIMARY KEY);
  INSERT INTO sites VALUES ${KNOWN_SITES.map((site) => `('${site}')`).join(", ")};
  PRAGMA application_id = ${APPLICATION_ID};
  PRAGMA user_version = ${FORMAT_VERSION};
`;

/** An import that was killed at its very start leaves an empty file, which only another import may take for a database. */
export function isDatabase(path: string, orEmpty = false): boolean {
  try {
    const [file, start] = [openSync(path, "r"), Buffer.alloc(15)];
    const length = readSync(file, start);
    closeSync(file);
    return (orEmpty && length === 0) || start.toString() === "SQLite format 3";
  } catch (error) {
    throw fileError(path, error);
  }
}

const IN_USE = "is being changed by another process; try again when that ends";
const NOT_WRITTEN = "could not be written; free some disk space and run this again, which goes on from here";
/** By SQLite's result code: BUSY, LOCKED, IOERR and FULL. */
const PROBLEMS: Record<number, string> = { 5: IN_USE, 6: IN_USE, 10: NOT_WRITTEN, 13: NOT_WRITTEN };

/** Words SQLite's error about a library for the user. Other errors pass through. */
export function libraryError(path: string, error: unknown): unknown {
  const { code, errcode, message } = error as { code?: unknown; errcode: number; message: string };
  if (code !== "ERR_SQLITE_ERROR") return error;
  const problem =
    PROBLEMS[errcode & 0xff] ?? `cannot be used (${message}); check its permissions, or restore it from a copy`;
  return new InputError(path, problem, { cause: error });
}

/** Runs a change whole or not at all. */
export function inTransaction<Result>(connection: Connection, change: () => Result): Result {
  connection.exec("BEGIN IMMEDIATE");
  try {
    const result = change();
    connection.exec("COMMIT");
    return result;
  } catch (error) {
    // SQLite has already rolled back after some errors, such as a full disk.
    if (connection.isTransaction) connection.exec("ROLLBACK");
    throw error;
  }
}

export function connect(path: string, create: boolean): Connection {
  if (path !== IN_MEMORY && (existsSync(path) || !create) && !isDatabase(path, create)) {
    throw new InputError(path, "is not a library; name another file, or leave out --library");
  }
  try {
    if (path !== IN_MEMORY) mkdirSync(dirname(path), { recursive: true });
    const connection = new DatabaseSync(path, { returnArrays: true, timeout: 30_000 }) as Connection;
    const value = (query: string): unknown => connection.prepare(query).get()?.[0];
    const isBlank = (): boolean => value("SELECT count(*) FROM sqlite_master") === 0;
    connection.exec("PRAGMA mmap_size = 268435456");
    if (isBlank()) {
      // The log lets others read during an import.
      connection.exec("PRAGMA journal_mode = WAL");
      inTransaction(connection, () => isBlank() && connection.exec(SCHEMA));
    }
    if (value("PRAGMA application_id") !== APPLICATION_ID)
      throw new InputError(path, "is another program's database; name another file");
    const version = value("PRAGMA user_version");
    if (version !== FORMAT_VERSION)
      throw new InputError(
        path,
        `has format version ${version} and this release reads ${FORMAT_VERSION}; upgrade Claims`,
      );
    return connection;
  } catch (error) {
    throw fileError(path, libraryError(path, error));
  }
}
