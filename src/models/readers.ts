import { HOMES } from "./endpoint.js";

/** The model that reads prose at each vendor's own server. The agent's may be too small for it, or too dear. */
export const READERS = {
  anthropic: "claude-sonnet-5-5",
  openai: "gpt-5.6-terra",
  google: "gemini-3.8-flash",
};

/** Undefined for a compatible server, of whose models we know only the one that the user named. */
export function vendorsReader(url: string): string | undefined {
  const at = (home: string) => new URL(home).origin === new URL(url).origin;
  return at(HOMES.anthropic) ? READERS.anthropic : at(HOMES.openai) ? READERS.openai : undefined;
}
