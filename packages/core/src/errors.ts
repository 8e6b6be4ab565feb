/** A failure that the user can mend. Its message is one line: the cause, then the remedy. */
export class ClaimsError extends Error {
  override name = "ClaimsError";
}

/** A file, address or text that cannot be used. */
export class InputError extends ClaimsError {
  override name = "InputError";
  readonly source: string;

  constructor(source: string, problem: string, options?: ErrorOptions) {
    super(`${source} ${problem}`, options);
    this.source = source;
  }
}

/** A model file that is damaged, of another kind, or from a later release. */
export class ModelError extends InputError {
  override name = "ModelError";
}

export class DownloadError extends InputError {
  override name = "DownloadError";
}

/** A wrong call: an unknown name, a value out of range, or options that do not go together. */
export class UsageError extends ClaimsError {
  override name = "UsageError";
}

/** Something that the machine lacks, such as a native library. */
export class SetupError extends ClaimsError {
  override name = "SetupError";
}
