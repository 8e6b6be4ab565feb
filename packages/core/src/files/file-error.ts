import { InputError } from "../errors.ts";

const NO_PERMISSION = "is not open to this user; check its permissions";
const PROBLEMS: Record<string, string> = {
  ENOENT: "does not exist; check the path",
  ENOTDIR: "does not exist; check the path",
  EISDIR: "is a folder; name a file",
  EACCES: NO_PERMISSION,
  EPERM: NO_PERMISSION,
  EROFS: "is on a read-only disk; choose another place",
  ENOSPC: "does not fit on the disk; free some space",
};

/** Words the operating system's error about a file for the user. Other errors pass through. */
export function fileError(path: string, error: unknown): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  return new InputError(path, PROBLEMS[code] ?? `cannot be used (${message}); check the path`, { cause: error });
}
