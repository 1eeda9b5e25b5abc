// Installs and builds whatever is missing or out of date, so that `npm start` and `npm test` work on a fresh clone.
//   --force      builds even if dist/ is current
//   --installed  trusts node_modules, for `prepare`: npm calls it in the middle of an install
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
const lockIsNewer = changed("package-lock.json") > changed("node_modules/.package-lock.json");
if (!existsSync(tsc) || (lockIsNewer && !process.argv.includes("--installed"))) {
  console.error("Installing dependencies…");
  run("npm ci --include=dev --ignore-scripts --no-audit --no-fund --loglevel=error", [], { shell: true });
}

const bin = "dist/cli/main.js";
const steps = readdirSync("scripts")
  .filter((name) => name.startsWith("build-"))
  .map((name) => join("scripts", name));
const sources = [
  "tsconfig.json",
  ...steps,
  ...["src", "viewer"].flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((file) => join(folder, file)),
  ),
];
if (process.argv.includes("--force") || sources.some((file) => changed(file) > changed(bin))) {
  console.error("Building…");
  rmSync("dist", { recursive: true, force: true });
  run(process.execPath, [tsc]);
  for (const step of steps) run(process.execPath, [step]);
  chmodSync(bin, 0o755);
}
