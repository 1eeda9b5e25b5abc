import { isJsonObject, type Json } from "../events/json.js";

const SECRET_NAME = /(KEY|TOKEN|SECRET|PASSWORD)$/i;
/** Local servers take a word such as `none` for a key. Blanking that out would garble ordinary text. */
const SHORTEST = 8;
const BLANK = "[redacted]";

/** No word, date or model's name has such a stretch: 10 letters and digits with a digit, or 24 letters. */
const isRandom = (part: string) => part.length >= (/\d/.test(part) ? 10 : 24);
const isLabel = (part: string) => /^(sk|key|token|secret|password)$/i.test(part);

function looksLikeKey(value: string): boolean {
  const parts = value.split(/[^a-z\d]+/i);
  return !/\s/.test(value) && (parts.some(isRandom) || (parts.some(isLabel) && /\d/.test(value)));
}

/**
 * The values of variables that are named like keys. Any of them may be an ordinary word, so nothing that decides a
 * score or is sent to a model may depend on them.
 */
export class Secrets {
  readonly #values = new Set<string>();
  readonly #keys = new Set<string>();

  constructor(environment: NodeJS.ProcessEnv = process.env) {
    for (const name of Object.keys(environment))
      if (SECRET_NAME.test(name)) this.add(environment[name] ?? "");
  }

  add(secret: string): void {
    const value = secret.trim();
    if (value.length < SHORTEST) return;
    this.#values.add(value);
    if (looksLikeKey(value)) this.#keys.add(value);
  }

  /** For text that only people read, such as an error. */
  redactText(text: string): string {
    return blanked(text, this.#values);
  }

  holdsKey(text: string): boolean {
    return [...this.#keys].some((key) => text.includes(key));
  }

  /** For what is read again. It blanks out only what looks like a key, and is in none of the `known` texts. */
  redactKeys(value: Json, known: () => readonly string[]): Json {
    if (this.#keys.size === 0) return value;
    const written = JSON.stringify(value);
    const leaked = [...this.#keys].filter((key) => {
      const escaped = JSON.stringify(key).slice(1, -1);
      return (
        written.includes(escaped) && !known().some((text) => text.includes(key) || text.includes(escaped))
      );
    });
    return leaked.length > 0 ? blankedIn(value, leaked) : value;
  }
}

/** The longest first, as one may be a part of another. */
const blanked = (text: string, values: Iterable<string>) =>
  [...values]
    .sort((a, b) => b.length - a.length)
    .reduce((clean, value) => clean.replaceAll(value, BLANK), text);

function blankedIn(value: Json, keys: readonly string[]): Json {
  if (typeof value === "string") return blanked(value, keys);
  if (Array.isArray(value)) return value.map((item) => blankedIn(item, keys));
  if (!isJsonObject(value)) return value;
  return Object.fromEntries(Object.entries(value).map(([name, member]) => [name, blankedIn(member, keys)]));
}
