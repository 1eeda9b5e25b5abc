import { InputError } from "../../../events/errors.js";
import { withoutPassword } from "../../../events/stores/location.js";
import { openStore } from "../../../events/stores/open.js";
import { withheld } from "../../../events/withheld.js";

const WRONG = "not-the-password";

/** The server's URL with a wrong password. Undefined for a Unix socket, which is not in the sandbox. */
function asStranger(location: string): string | undefined {
  const url = URL.canParse(location) ? new URL(location) : undefined;
  if (!url || /^(\/|%2f|$)/i.test(url.searchParams.get("host") ?? url.hostname)) return undefined;
  url.searchParams.delete("password");
  url.password = WRONG;
  return url.href;
}

async function letsIn(location: string): Promise<boolean> {
  try {
    const store = await openStore(location);
    await store.read("no-such-stream").finally(() => store.close());
    return true;
  } catch {
    return false;
  }
}

/** A program shares the machine's network, so only a password keeps it out of a store on a server. */
export async function refuseOpenServers(): Promise<void> {
  for (const location of withheld().servers.filter((url) => !url.includes(WRONG))) {
    const stranger = asStranger(location);
    if (stranger && (await letsIn(stranger)))
      throw new InputError(
        `${withoutPassword(location)} lets anyone in, so a program could read the answers there. Have the server ask for a password, or use a SQLite store. --unconfined runs anyway, and marks the run.`,
      );
  }
}
