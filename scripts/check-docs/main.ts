// `npm run check-docs [-- PAGE…]`: runs the manual's commands and examples against the build, and checks its links.
import { mkdtempSync, rmSync } from "node:fs";
import { availableParallelism, tmpdir } from "node:os";
import { basename, join } from "node:path";
import { execa } from "execa";
import pLimit from "p-limit";
import { follow, type Outcome } from "./follow.js";
import { brokenLinks, unknownScripts, unlisted } from "./links.js";
import { startModel } from "./model.js";
import { manual, type Page, ROOT, readPage } from "./pages.js";
import { Reader } from "./reader.js";

const nameOf = (path: string) => basename(path, ".md");
const all = manual();
const asked = process.argv.slice(2).map(nameOf);
const unknown = asked.find((name) => !all.some(({ path }) => nameOf(path) === name));
if (unknown) {
  console.error(`The manual has no page ${unknown}.`);
  process.exit(2);
}
const pages = all.filter(({ path }) => asked.length === 0 || asked.includes(nameOf(path)));

// Blocks run in process groups of their own, which a Ctrl-C does not reach. Exiting ends them.
for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => process.exit(1));

const started = performance.now();
const secondsSince = (time: number) => Math.round((performance.now() - time) / 1000);
const scratch = mkdtempSync(join(tmpdir(), "caselog-docs-"));
const model = await startModel();

async function check(page: Page): Promise<Outcome[]> {
  const began = performance.now();
  const outcomes = await follow(page, await Reader.start(join(scratch, nameOf(page.path)), model.url));
  const lines = outcomes.flatMap(({ place, status, detail }) =>
    detail ? `  ${status}  ${place}: ${detail}` : [],
  );
  console.log([`${page.path} (${secondsSince(began)} s)`, ...lines].join("\n"));
  return outcomes;
}

async function typeErrors(files: string[]): Promise<string[]> {
  if (files.length === 0) return [];
  const options = `--noEmit --strict --skipLibCheck --allowImportingTsExtensions --module nodenext --lib es2023 --types node`;
  const tsc = join(ROOT, "node_modules/.bin/tsc");
  const { failed, stdout } = await execa(tsc, [...options.split(" "), ...files], {
    cwd: ROOT,
    reject: false,
  });
  return failed ? [`An example does not type-check:\n${stdout}`] : [];
}

const withBlocks = pages.filter(({ blocks }) => blocks.length > 0);
const outcomes = (await pLimit(Math.min(availableParallelism(), 4)).map(withBlocks, check)).flat();
await model.close();

const faults = [
  ...pages.flatMap(brokenLinks),
  ...pages.flatMap(unknownScripts),
  ...unlisted(readPage("README.md"), pages),
  ...(await typeErrors(outcomes.flatMap(({ typed }) => typed ?? []))),
];
for (const fault of faults) console.log(`FAILED  ${fault}`);

const count = (wanted: Outcome["status"]) => outcomes.filter(({ status }) => status === wanted).length;
const failures = count("FAILED") + faults.length;
console.log(
  `\n${pages.length} pages in ${secondsSince(started)} s: ${count("ran")} blocks ran, ${count("checked")} were otherwise checked, ${count("not run")} were not run. ${failures} failed.`,
);
if (failures > 0) {
  console.log(`Each page's folder, with its output.log, is kept in ${scratch}.`);
  process.exitCode = 1;
} else rmSync(scratch, { recursive: true, force: true });
