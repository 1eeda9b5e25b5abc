import assert from "node:assert/strict";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createContext, Script } from "node:vm";
import fc from "fast-check";
import { InputError } from "../../src/events/errors.js";
import { inputsOf, stretched, stretchesOf } from "./edits.js";

const HANG_MS = 60_000;
const callRead = new Script("read()");
const context = createContext({});

/** A test's own time limit cannot stop a regular expression. This can, up to the reader's first `await`. */
const stoppable = (read) => callRead.runInContext(Object.assign(context, { read }), { timeout: HANG_MS });

/** Signs of an error that was caught by chance and passed on, and not foreseen. */
const UNCLEAR =
  /Cannot read properties|is not a function|is not iterable|Maximum call stack|\[object Object\]/;

/** True for a result and false for a clear error. Anything else throws. */
export async function outcomeOf(parser, text, folder) {
  try {
    await stoppable(() => parser.read(text, folder));
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    assert.ok(
      error.message.trim() !== "" && !UNCLEAR.test(error.message),
      `An unclear error: ${error.message.slice(0, 300)}`,
    );
    return false;
  }
}

export async function inScratch(work) {
  const folder = mkdtempSync(join(tmpdir(), "caselog-fuzz-"));
  return work(folder).finally(() => rmSync(folder, { recursive: true }));
}

async function check(arbitrary, holds, parameters) {
  const run = await fc.check(fc.asyncProperty(arbitrary, holds), parameters);
  if (!run.failed) return;
  const error = new Error(`On ${JSON.stringify(run.counterexample[0])}`, { cause: run.errorInstance });
  throw Object.assign(error, { path: run.counterexamplePath });
}

/** Gives a parser spoilt inputs, and counts those that it read and those that it refused. */
export const fuzz = (parser, parameters) =>
  inScratch(async (folder) => {
    for (const sample of parser.samples) await parser.read(sample, folder);
    const counts = { read: 0, refused: 0 };
    await check(
      inputsOf(parser),
      async (text) => void counts[(await outcomeOf(parser, text, folder)) ? "read" : "refused"]++,
      parameters,
    );
    return counts;
  });

async function cpuMs(work) {
  const before = process.cpuUsage();
  await work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}

/** Four times the input may take ten times the work, where a quadratic reader takes sixteen. It is timed, so only the soak runs it. */
export const stretch = (parser, parameters) =>
  inScratch((folder) =>
    check(
      stretchesOf(parser),
      async (pieces) => {
        const cost = (length) => cpuMs(() => outcomeOf(parser, stretched(pieces, length), folder));
        const least = async (length) => Math.min(await cost(length), await cost(length));
        if ((await cost(2 ** 14)) < 25) return;
        const [short, long] = [await least(2 ** 14), await cost(2 ** 16)];
        if (long < Math.max(8 * short, 300)) return;
        const [again, longest] = [await least(2 ** 15), await least(2 ** 17)];
        assert.ok(
          longest < 10 * again,
          `32 KiB took ${Math.round(again)} ms, and 128 KiB took ${Math.round(longest)} ms`,
        );
      },
      { ...parameters, endOnFailure: true },
    ),
  );
