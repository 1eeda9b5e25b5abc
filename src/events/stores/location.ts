const HIDDEN = "***";

/** `postgres` for `postgres://…`. Undefined for a path. */
export const schemeOf = (location: string) =>
  /^\s*([a-z][a-z0-9+.-]+):\/\//i.exec(location)?.[1]?.toLowerCase();

/**
 * A store or a queue as it may be shown. It is not parsed as a URL: the one that most needs hiding is the one that
 * does not parse, because its password has a bare `@`, `/` or `#`.
 */
export function withoutPassword(location: string): string {
  const text = location.replace(/((?:^|[?&;\s])\w*password\s*=).*/is, `$1${HIDDEN}`);
  const [, scheme, rest] = /^(\s*(?:[a-z][a-z0-9+.-]+:)+\/+)(.*)$/is.exec(text) ?? [];
  if (scheme === undefined || rest === undefined) return text;
  if (rest.includes("@")) return scheme + rest.replace(/:.*@/s, `:${HIDDEN}@`);
  // With the host left out, a password stands where a port would.
  return scheme + rest.replace(/^([^:/?[]*):(?!\d+(?:[/?,]|$)).*/s, `$1:${HIDDEN}`);
}

/** A message that may quote one of the arguments, such as a URL that was given to the wrong option. */
export function withoutPasswordsOf(args: readonly string[], message: string): string {
  const values = args.map((arg) => arg.replace(/^--[\w-]+=/, ""));
  return values.reduce((text, value) => text.replaceAll(value, () => withoutPassword(value)), message);
}
