/** The user's input is at fault. The message names the cause; the command line exits 2. */
export class InputError extends Error {
  override name = "InputError";
}

/** A shared store or a queue gave no answer in time. It may come back, and the last append may have been stored. */
export class UnreachableError extends InputError {
  override name = "UnreachableError";
}

/** The same kind of error in other words. Workers wait out an outage, and refuse a run for any other. */
export const reworded = (error: InputError, message: string): InputError =>
  error instanceof UnreachableError ? new UnreachableError(message) : new InputError(message);

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Another writer appended first. Read what it wrote, then decide again. */
export class ConflictError extends Error {
  override name = "ConflictError";
  constructor(
    stream: string,
    expected: number,
    readonly actual: number,
  ) {
    super(`Stream ${stream} holds ${actual} events, not the ${expected} expected.`);
  }
}

/** Stored bytes are not those that were written. The command line exits 1. */
export class CorruptionError extends Error {
  override name = "CorruptionError";
  constructor(
    readonly stream: string,
    readonly position: number,
    cause: string,
  ) {
    super(`Stream ${stream} is corrupt at position ${position}: ${cause}.`);
  }
}
