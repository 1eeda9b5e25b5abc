import { createHash, hash } from "node:crypto";

export function sha256(text: string): string {
  return hash("sha256", text);
}

/** The hash of the parts joined, for text that is too long to be one string. */
export function sha256OfParts(parts: Iterable<string>): string {
  const running = createHash("sha256");
  for (const part of parts) running.update(part);
  return running.digest("hex");
}
