// Installs the real agent programs into a scratch folder, and tries each through its preset against a mock model.
// They run only in a network namespace with nothing but loopback, and see none of this environment.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { scratch: { type: "string", default: ".caselog/programs" } },
});
const scratch = resolve(values.scratch);
const modules = join(scratch, "node_modules");

const PACKAGES = ["@anthropic-ai/claude-code", "@openai/codex", "@google/gemini-cli"];
/** No install script runs, so Claude Code's binary is taken from the package for this platform. */
const PROGRAMS = {
  claude: join(modules, `@anthropic-ai/claude-code-linux-${process.arch}/claude`),
  codex: join(modules, ".bin/codex"),
  gemini: join(modules, ".bin/gemini"),
  node: process.execPath,
};
/** PATH holds links to these and no system folder, where another copy of a program could be. */
const UTILITIES =
  "bwrap sh bash env cat ls head tail sed grep find sleep mkdir rm ps pgrep uname which dirname basename";

function run(command: string, args: string[], env = process.env): void {
  const { status, error } = spawnSync(command, args, { stdio: "inherit", env });
  if (error) console.error(`Cannot run ${command}: ${error.message}`);
  if (status !== 0) process.exit(status ?? 2);
}

const locate = (name: string) =>
  ["/usr/bin", "/bin", "/usr/sbin", "/sbin"].map((folder) => join(folder, name)).find(existsSync);

const [unshare, ip] = [locate("unshare"), locate("ip")];
if (process.platform !== "linux" || !unshare || !ip || !locate("bwrap")) {
  console.error("This needs Linux, with `bwrap` (bubblewrap), `unshare` (util-linux) and `ip` (iproute2).");
  process.exit(2);
}

if (!Object.values(PROGRAMS).every(existsSync))
  run("npm", ["install", "--prefix", scratch, "--ignore-scripts", "--no-audit", "--no-fund", ...PACKAGES]);

const [bin, home] = [join(scratch, "try/bin"), join(scratch, "try/home")];
rmSync(join(scratch, "try"), { recursive: true, force: true });
for (const folder of [bin, home]) mkdirSync(folder, { recursive: true });
const utilities = UTILITIES.split(" ").map((name) => [name, locate(name)]);
for (const [name, target] of [...Object.entries(PROGRAMS), ...utilities])
  if (name && target) symlinkSync(target, join(bin, name));

const inside = [process.execPath, ...process.execArgv, fileURLToPath(new URL("trials.ts", import.meta.url))];
run(
  unshare,
  [
    process.getuid?.() === 0 ? "-n" : "-rn",
    "sh",
    "-c",
    '"$0" link set lo up && exec "$@"',
    ip,
    ...inside,
    ...positionals,
  ],
  { PATH: bin, HOME: home },
);
