import { InputError } from "../../errors.js";
import { withoutPassword } from "../location.js";

/** Long enough for a restart, and short enough to say within 10 s that the server is gone. */
const TIMEOUT_SECONDS = 7;

export interface Address {
  /** For the driver, without our own parameters. */
  connectionString: string;
  /** Such as "the store postgres://me:***@db/log". */
  shown: string;
  schema: string;
  timeoutMs: number;
}

export function addressOf(location: string, role: "store" | "queue"): Address {
  const shown = `the ${role} ${withoutPassword(location)}`;
  const url = URL.canParse(location) ? new URL(location) : undefined;
  // Part of the password would be taken for a host or a database, which errors name.
  if (!url || [url.pathname, url.hash, ...url.searchParams.keys()].some((part) => part.includes("@")))
    throw new InputError(
      `Cannot read the URL of ${shown}. Write postgres://USER:PASSWORD@HOST:PORT/DATABASE, and percent-encode any / ? # or @ in the password.`,
    );
  const schema = url.searchParams.get("schema") ?? "caselog";
  if (!/^(?!pg_)[a-z_][a-z0-9_]{0,39}$/.test(schema))
    throw new InputError(
      `The schema of ${shown} must be up to 40 lower-case letters, digits and _, and begin with no digit or pg_.`,
    );
  const seconds = Number(url.searchParams.get("timeout") ?? TIMEOUT_SECONDS);
  if (!(seconds >= 1 && seconds <= 3600))
    throw new InputError(`The timeout of ${shown} must be from 1 to 3600 seconds.`);
  for (const own of ["schema", "timeout"]) url.searchParams.delete(own);
  return { connectionString: url.href, shown, schema, timeoutMs: seconds * 1000 };
}
