import { InputError } from "../errors.js";
import type { EventStore } from "../store.js";
import { MemoryStore } from "./memory.js";

export const DEFAULT_STORE = ".caselog/store.db";

/** Opens `memory`, or the SQLite file at a path, which is created if need be. */
export async function openStore(location: string = DEFAULT_STORE): Promise<EventStore> {
  if (location === "memory") return new MemoryStore();
  if (location.trim() === "") throw new InputError("The store is blank. Give a SQLite path or `memory`.");
  const scheme = /^([a-z][a-z0-9+]*):\/\//i.exec(location)?.[1];
  if (scheme)
    throw new InputError(`${scheme}:// stores are not supported. Give a SQLite path or \`memory\`.`);
  const { SqliteStore } = await import("./sqlite.js");
  return new SqliteStore(location);
}
