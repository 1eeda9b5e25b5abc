import { spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const POSTGRES_SCRIPT = fileURLToPath(new URL("../../scripts/postgres.sh", import.meta.url));
/** The file that lists the PostgreSQL clusters that tests have started. Test files share them. */
export const CLUSTERS = "clusters.txt";

/** One folder for all that the tests write, removed when they end. */
export default function setup({ provide }) {
  const root = mkdtempSync(join(tmpdir(), "caselog-"));
  writeFileSync(join(root, CLUSTERS), "");
  provide("scratchRoot", root);
  return () => {
    for (const folder of readFileSync(join(root, CLUSTERS), "utf8").split("\n").filter(Boolean))
      spawnSync(POSTGRES_SCRIPT, ["stop", folder]);
    rmSync(root, { recursive: true, force: true });
  };
}
