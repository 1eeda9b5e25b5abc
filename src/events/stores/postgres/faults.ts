import pg from "pg";
import { messageOf } from "../../errors.js";

/** The server took the connection or the statement, and then said nothing. */
export class Silence extends Error {}

const codeOf = (error: unknown) => (error instanceof Error && "code" in error ? String(error.code) : "");

const isSilence = (error: unknown) =>
  error instanceof Silence || (!(error instanceof pg.DatabaseError) && /timeout/i.test(messageOf(error)));

export const isDuplicate = (error: unknown) => codeOf(error) === "23505";

/** Nothing listens there, or there is no such host. */
export const isAbsence = (error: unknown) =>
  /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|ENOENT|EHOSTUNREACH|ENETUNREACH)$/.test(codeOf(error));

/** A lost connection, a deadlock, too many clients, or a server that is stopping or starting. */
const PASSING = /^(08\w{3}|40001|40P01|53300|57P0[1235]|ECONNRESET|EPIPE|ETIMEDOUT)$/;

export const mayPass = (error: unknown) =>
  isSilence(error) ||
  isAbsence(error) ||
  PASSING.test(codeOf(error)) ||
  /^Connection terminated|not queryable/.test(messageOf(error));

export function causeOf(error: unknown): string {
  if (isSilence(error)) return "it does not answer";
  if (codeOf(error) === "ECONNREFUSED") return "nothing listens there";
  if (codeOf(error) === "ENOTFOUND") return "there is no such host";
  if (/client password must be/.test(messageOf(error)))
    return "it needs a password. Put it in PGPASSWORD or in the URL";
  return (messageOf(error) || codeOf(error)).replace(/\.$/, "");
}
