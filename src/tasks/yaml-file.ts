import { fileURLToPath } from "node:url";
import { Composer, Document, isMap, isNode, isScalar, Lexer, LineCounter, Parser, visit } from "yaml";
import { z } from "zod";
import { InputError, messageOf } from "../events/errors.js";
import { nestsDeeperThan } from "../events/json.js";
import { MAX_NESTING, MAX_SEED_FILE_BYTES } from "../events/limits.js";
import { readText } from "../files/text.js";
import { preparsed } from "./preparsed.js";

/** The built-in seed files. */
export const SEEDS = fileURLToPath(new URL("../../seeds", import.meta.url));

export type Path = readonly PropertyKey[];
export type Fault = { path: Path; cause: string };

/** A seed file that has been read, and can point at a line of itself. */
export interface SeedFile<T> {
  path: string;
  content: T;
  /** Throws if there are any, with the file, line and cause of each. */
  reject(faults: Fault[]): void;
}

/** The keys whose values are words of the format, and so may be written in any letter case. */
const WORDS = new Set([
  "type",
  "kind",
  "area",
  "sex",
  "sites",
  "site",
  "is",
  "fact",
  "side",
  "start",
  "urgency",
]);

/** More would bury the first, which often causes the rest. */
const FAULTS_SHOWN = 50;
const TOO_DEEP = `this nests more than ${MAX_NESTING} deep`;

/** The parser recurses, so it is fed a word at a time and stopped before it can overflow the stack. */
function* tokensOf(text: string, lineCounter: LineCounter, at: (offset: number) => string) {
  const parser = new Parser(lineCounter.addNewLine);
  lineCounter.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > MAX_NESTING) throw new InputError(`${at(parser.offset)}: ${TOO_DEEP}`);
  }
  yield* parser.end();
}

/** The library makes an Error of every fault. For a file that is all faults, their stack traces would take a minute. */
function untraced<T>(work: () => T): T {
  const { stackTraceLimit } = Error;
  Error.stackTraceLimit = 0;
  try {
    return work();
  } finally {
    Error.stackTraceLimit = stackTraceLimit;
  }
}

function parse(path: string, text: string) {
  const lineCounter = new LineCounter();
  const at = (offset = 0) => `${path}, line ${lineCounter.linePos(offset).line}`;
  // The library's check for a repeated key takes quadratic time, and tells letter cases apart.
  const composer = new Composer({ uniqueKeys: false });
  const [document = new Document(), second] = untraced(() => [
    ...composer.compose(tokensOf(text, lineCounter, at), true, text.length),
  ]);
  const [syntax] = document.errors;
  if (syntax) throw new InputError(`${at(syntax.pos[0])}: ${syntax.message}`);
  if (second)
    throw new InputError(`${at(second.range[0])}: a second document begins here. Give each its own file.`);
  visit(document, {
    Map(_, { items, range }) {
      const seen = new Set<string>();
      for (const { key } of items) {
        const place = at((isNode(key) ? key.range : range)?.[0]);
        if (!isScalar(key))
          throw new InputError(
            `${place}: a key must be plain text. Put text that begins with { or [ in quotes.`,
          );
        const name = String(key.value).toLowerCase();
        if (seen.has(name))
          throw new InputError(`${place}: the key ${name} is given twice. Keys must be unique.`);
        seen.add(name);
        key.value = name;
      }
    },
    Pair(_, { key, value }) {
      if (!isScalar(key)) return;
      if (!WORDS.has(String(key.value)) || !isNode(value) || isMap(value)) return;
      visit(value, {
        Scalar(_, word) {
          word.value = String(word.value).toLowerCase();
        },
      });
    },
  });
  return { document, at };
}

export function readSeedFile<T>(path: string, schema: z.ZodType<T>): SeedFile<T> {
  const text = textOf(path);

  function reject(faults: Fault[]): void {
    if (faults.length === 0) return;
    const { document, at } = parse(path, text);
    const lines = faults.slice(0, FAULTS_SHOWN).map(({ path: keys, cause }) => {
      // What is missing has no line, so the nearest thing around it stands in.
      const nodes = keys.map((_, drop) => document.getIn(keys.slice(0, keys.length - drop), true));
      return `${at(nodes.find(isNode)?.range?.[0])}: ${z.core.toDotPath(keys) || "the file"}: ${cause}`;
    });
    if (faults.length > FAULTS_SHOWN) lines.push(`${path}: and ${faults.length - FAULTS_SHOWN} more`);
    throw new InputError(lines.join("\n"));
  }

  let written: unknown = preparsed(text);
  if (written === undefined) {
    const { document } = parse(path, text);
    written = contentOf(path, () => document.toJS());
    if (nestsDeeperThan(written, MAX_NESTING))
      throw new InputError(`${path}: by way of an alias, ${TOO_DEEP}`);
  }
  const parsed = schema.safeParse(written, {
    error: (issue) => (issue.input === undefined ? "this is missing" : undefined),
  });
  if (parsed.success) return { path, content: parsed.data, reject };
  reject(parsed.error.issues.flatMap((issue) => faultsOf(issue, [])));
  throw new InputError(`${path} does not fit its format.`);
}

/** Of a union's branches, the one that the writer came closest to. */
function faultsOf(issue: z.core.$ZodIssue, above: Path): Fault[] {
  const path = [...above, ...issue.path];
  if (issue.code === "unrecognized_keys")
    return issue.keys.map((key) => ({ path: [...path, key], cause: "unknown key" }));
  if (issue.code !== "invalid_union" || issue.errors.length === 0) return [{ path, cause: issue.message }];
  const strangeKeys = (branch: z.core.$ZodIssue[]) =>
    branch.flatMap((fault) => (fault.code === "unrecognized_keys" ? fault.keys : [])).length;
  const [closest = []] = issue.errors.toSorted(
    (a, b) => strangeKeys(a) - strangeKeys(b) || a.length - b.length,
  );
  return closest.flatMap((inner) => faultsOf(inner, path));
}

function contentOf<T>(path: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw new InputError(`${path}: ${messageOf(error)}`);
  }
}

export const textOf = (path: string): string => readText(path, { limit: MAX_SEED_FILE_BYTES });
