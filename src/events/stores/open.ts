import { InputError } from "../errors.js";
import { lookup } from "../json.js";
import type { EventStore } from "../store.js";
import { withhold } from "../withheld.js";
import { schemeOf, withoutPassword } from "./location.js";
import { MemoryStore } from "./memory.js";

export const DEFAULT_STORE = ".caselog/store.db";

const postgres = async (url: string) => (await import("./postgres/store.js")).PostgresStore.open(url);
const esdb = async (url: string) => (await import("./esdb/store.js")).EsdbStore.open(url);

/** The stores that many machines can share, by scheme. Each client is loaded only when it is asked for. */
const servers: Record<string, (url: string) => Promise<EventStore>> = {
  postgres,
  postgresql: postgres,
  esdb,
  "esdb+discover": esdb,
  kurrentdb: esdb,
  "kurrentdb+discover": esdb,
};

const choices = () =>
  `Give a SQLite path, ${Object.keys(servers)
    .map((scheme) => `${scheme}://…, `)
    .join("")}or \`memory\`.`;

export const isShared = (location: string) => schemeOf(location) !== undefined;
export const isFile = (location: string) =>
  location !== "memory" && location.trim() !== "" && !isShared(location);

/** A URL short of a slash, or libpq's `host=… password=…`. As a path it would put a password in a file's name. */
const isGarbledUrl = (location: string) =>
  withoutPassword(location) !== location ||
  lookup(servers, /^(\S+?):/.exec(location)?.[1] ?? "") !== undefined;

/** Opens `memory`, a server's URL, or the SQLite file at a path, which is created if need be. */
export async function openStore(location: string = DEFAULT_STORE): Promise<EventStore> {
  withhold(location);
  if (location === "memory") return new MemoryStore();
  if (location.trim() === "") throw new InputError(`The store is blank. ${choices()}`);
  const scheme = schemeOf(location);
  if (scheme) {
    const connect = lookup(servers, scheme);
    if (!connect) throw new InputError(`${scheme}:// stores are not supported. ${choices()}`);
    return connect(location.trim());
  }
  if (isGarbledUrl(location)) throw new InputError(`The store is neither a path nor a URL. ${choices()}`);
  const { SqliteStore } = await import("./sqlite.js");
  return new SqliteStore(location);
}
