// Stryker's instrumenter finds the mutants, and rewrites each file to hold all of its own behind switches.
import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { sha256 } from "../../src/events/hash.js";

/** The last major version that runs on Node 20. */
const [STRYKER, VERSION] = ["@stryker-mutator/instrumenter", "9.6.1"];

export interface Mutant {
  /** The number of its switch. */
  id: number;
  file: string;
  line: number;
  column: number;
  kind: string;
  original: string;
  replacement: string;
}

type Position = { line: number; column: number };
type Found = { mutatorName: string; replacement: string; location: { start: Position; end: Position } };
type Instrumented = { code: string; mutants: Found[] };

async function loadInstrumenter(scratch: string) {
  const prefix = join(scratch, "stryker");
  const entry = join(prefix, "node_modules", STRYKER, "dist/src/index.js");
  const flags = ["--prefix", prefix, "--ignore-scripts", "--no-audit", "--no-fund"];
  if (!existsSync(entry))
    execFileSync("npm", ["install", ...flags, `${STRYKER}@${VERSION}`], { stdio: [0, 2, 2] });
  const { Instrumenter } = await import(pathToFileURL(entry).href);
  return new Instrumenter({ debug() {}, info() {}, isDebugEnabled: () => false });
}

async function instrumented(scratch: string, name: string, content: string): Promise<Instrumented> {
  const kept = join(scratch, "instrumented", `${sha256(VERSION + content)}.json`);
  if (!existsSync(kept)) {
    const options = { plugins: null, excludedMutations: [], ignorers: [] };
    const instrumenter = await loadInstrumenter(scratch);
    const { files, mutants } = await instrumenter.instrument([{ name, content, mutate: true }], options);
    mkdirSync(join(scratch, "instrumented"), { recursive: true });
    writeFileSync(kept, JSON.stringify({ code: files[0].content, mutants }));
  }
  return JSON.parse(readFileSync(kept, "utf8"));
}

/** Stryker's switches count by name, which is slow in a hot loop. These use the worker's `mutation` global. */
function withOurSwitches(code: string, first: number): string {
  const marks = (ids: string) => ids.match(/\d+/g)?.map((id) => `mutation.reached[${first + Number(id)}] = `);
  return code
    .replace(
      /stryMutAct_9fa48\("(\d+)"\)/g,
      (_, id) => `(mutation.active === ${first + Number(id)} && mutation.hit())`,
    )
    .replace(/stryCov_9fa48\(("[^)]+)\)/g, (_, ids) => `${marks(ids)?.join("")}1`)
    .replace(/^stryNS_9fa48\(\);$/m, "");
}

/** The mutants of `files`, and each file's code with its switches. */
export async function findMutants(scratch: string, files: string[]) {
  const mutants: Mutant[] = [];
  const switched = new Map<string, string>();
  for (const file of files) {
    const source = readFileSync(file, "utf8");
    const found = await instrumented(scratch, file, source);
    switched.set(file, withOurSwitches(found.code, mutants.length));
    const lines = source.split("\n");
    const offset = ({ line, column }: Position) =>
      lines.slice(0, line).reduce((sum, text) => sum + text.length + 1, column);
    for (const {
      mutatorName: kind,
      replacement,
      location: { start, end },
    } of found.mutants) {
      const original = source.slice(offset(start), offset(end));
      mutants.push({
        id: mutants.length,
        file,
        line: start.line + 1,
        column: start.column + 1,
        kind,
        original,
        replacement,
      });
    }
  }
  return { mutants, switched };
}

/** A sentence emptied. Tests hold a message's code and the facts that it names, and leave its wording free. */
export const isWording = ({ kind, original }: Mutant) =>
  kind === "StringLiteral" && /[a-z,.:;] |\s[a-z]/i.test(original.replace(/\$\{[^}]*\}/g, ""));

export const nameOf = ({ file, line, column, original, replacement }: Mutant) =>
  JSON.stringify([file, line, column, original, replacement]);

/** A uniform sample without replacement: the first in the order of a seeded hash. */
export const sampleOf = (mutants: Mutant[], size: number, seed: string) =>
  mutants
    .map((mutant) => ({ mutant, rank: sha256(seed + nameOf(mutant)) }))
    .sort((a, b) => (a.rank < b.rank ? -1 : 1))
    .slice(0, size)
    .map(({ mutant }) => mutant)
    .sort((a, b) => a.id - b.id);
