import { InputError, messageOf } from "../events/errors.js";

/** Why a file cannot be read. The message calls the file "it", for whoever knows its name to complete. */
export class Unreadable extends InputError {}

export const cannotRead = (what: string, error: unknown) =>
  new InputError(`Cannot read ${what}: ${messageOf(error)}.`);

/** The error to throw in place of one that was caught while a file was read. */
export const naming = (what: string, error: unknown): unknown =>
  error instanceof Unreadable ? cannotRead(what, error) : error;
