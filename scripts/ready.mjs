// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work on a fresh clone.
import { spawnSync } from "node:child_process";
import { chmodSync, existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(fileURLToPath(new URL("..", import.meta.url)));

const changed = (path) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;

function run(command, args, options = {}) {
  // Their output goes to stderr, which keeps stdout for the command that follows.
  const { status } = spawnSync(command, args, { stdio: ["ignore", 2, 2], ...options });
  if (status === 0) return;
  rmSync("dist", { recursive: true, force: true });
  process.exit(status ?? 1);
}

const tsc = "node_modules/typescript/bin/tsc";
if (!existsSync(tsc) || changed("package-lock.json") > changed("node_modules/.package-lock.json")) {
  console.error("Installing dependencies…");
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", [], { shell: true });
}

const bin = "dist/cli/main.js";
const sources = [
  "tsconfig.json",
  ...["src", "viewer"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  ),
];
if (process.argv.includes("--force") || sources.some((file) => changed(file) > changed(bin))) {
  console.error("Building…");
  rmSync("dist", { recursive: true, force: true });
  run(process.execPath, [tsc]);
  for (const step of readdirSync("scripts").filter((name) => name.startsWith("build-")))
    run(process.execPath, [join("scripts", step)]);
  chmodSync(bin, 0o755);
}
