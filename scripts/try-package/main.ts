// `npm run try-package [-- tarball|git]`: installs caselog in an empty folder as a user would, and uses it there.
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { execa } from "execa";
import { messageOf } from "../../src/events/errors.js";
import { uses } from "./uses.js";

const root = fileURLToPath(new URL("../..", import.meta.url));
const { devDependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "caselog-package-"));

/** Each gives what to name in `npm install`. */
const sources: Record<string, () => Promise<string>> = {
  async tarball() {
    const { stdout } = await execa("npm", ["pack", "--json", "--pack-destination", scratch], { cwd: root });
    const [{ filename, size, entryCount }] = JSON.parse(stdout);
    console.log(`${filename}: ${entryCount} files, ${(size / 1e6).toFixed(1)} MB`);
    return join(scratch, filename);
  },
  // The last commit, which has no dist/: npm has to build it.
  async git() {
    const clone = join(scratch, "caselog.git");
    await execa("git", ["clone", "--quiet", "--bare", "--depth=1", pathToFileURL(root).href, clone]);
    return `git+${pathToFileURL(clone).href}`;
  },
};

async function attempt(name: string, work: () => Promise<unknown>): Promise<boolean> {
  const started = performance.now();
  try {
    await work();
    console.log(`ok    ${name} (${Math.round((performance.now() - started) / 1000)} s)`);
    return true;
  } catch (error) {
    console.log(`FAIL  ${name}\n${messageOf(error)}\n`);
    process.exitCode = 1;
    return false;
  }
}

async function install(folder: string, spec: string): Promise<void> {
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), JSON.stringify({ private: true, type: "module" }));
  const compiler = ["typescript", "@types/node"].map((name) => `${name}@${devDependencies[name]}`);
  const quietly = ["--no-audit", "--no-fund", "--prefer-offline"];
  await execa("npm", ["install", ...quietly, spec, ...compiler], { cwd: folder });
}

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(sources, name));
if (unknown) {
  console.error(
    `There is no source ${unknown}. Give ${Object.keys(sources).join(" or ")}, or none for both.`,
  );
  process.exitCode = 2;
} else
  for (const [name, source] of Object.entries(sources)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    const folder = join(scratch, name);
    if (!(await attempt(`${name}: installs`, async () => install(folder, await source())))) continue;
    for (const [use, work] of Object.entries(uses)) await attempt(`${name}: ${use}`, () => work(folder));
  }

if (process.exitCode === 1) console.log(`The folders are kept in ${scratch}.`);
else rmSync(scratch, { recursive: true, force: true });
