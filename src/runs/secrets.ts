import { isJsonObject, type Json } from "../events/json.js";

const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD)$/i;
/** Local servers take a word such as `none` for a key. Blanking that out would garble ordinary text. */
const SHORTEST = 8;

/** The keys that must never reach the log, even if an agent or a server repeats them. */
export class Secrets {
  readonly #values = new Set<string>();

  constructor(environment: NodeJS.ProcessEnv = process.env) {
    for (const name of Object.keys(environment))
      if (SECRET_NAME.test(name)) this.add(environment[name] ?? "");
  }

  add(secret: string): void {
    if (secret.trim().length >= SHORTEST) this.#values.add(secret.trim());
  }

  redactText(text: string): string {
    let clean = text;
    for (const secret of this.#values) clean = clean.replaceAll(secret, "[redacted]");
    return clean;
  }

  redact(value: Json): Json {
    if (this.#values.size === 0) return value;
    if (typeof value === "string") return this.redactText(value);
    if (Array.isArray(value)) return value.map((item) => this.redact(item));
    if (!isJsonObject(value)) return value;
    // An agent chooses the names of its arguments too.
    return Object.fromEntries(
      Object.entries(value).map(([name, member]) => [this.redactText(name), this.redact(member)]),
    );
  }
}
