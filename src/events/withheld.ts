import { resolve } from "node:path";
import { schemeOf } from "./stores/location.js";

const [paths, servers] = [new Set<string>(), new Set<string>()];

/** Names a store, a queue, or a file or folder of tasks. No program that this process confines may reach it. */
export function withhold(...locations: (string | undefined)[]): void {
  for (const location of locations) {
    if (!location?.trim() || location === "memory") continue;
    if (schemeOf(location)) servers.add(location.trim());
    else paths.add(resolve(location));
  }
}

export const withheld = () => ({ paths: [...paths], servers: [...servers] });
