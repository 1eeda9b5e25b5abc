import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** One folder for all that the tests write, removed when they end. */
export default function setup({ provide }) {
  const root = mkdtempSync(join(tmpdir(), "caselog-"));
  provide("scratchRoot", root);
  return () => rmSync(root, { recursive: true, force: true });
}
