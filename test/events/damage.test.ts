import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { beforeAll, expect, test } from "vitest";
import { checkForSql, querySql } from "../../src/analysis/query/sql.js";
import { checkStreams } from "../../src/events/check-streams.js";
import { CorruptionError, InputError } from "../../src/events/errors.js";
import { report } from "../../src/formats/report-sources.js";
import { Engine, openStore, reference, runSuite } from "../../src/index.js";
import { Runs } from "../../src/server/viewer/runs.js";
import { caselog, scratch } from "../support/cli.js";

const FLIPS = Number(process.env.CASELOG_FLIPS ?? 40);
const SQL = `SELECT (SELECT count(*) FROM runs), (SELECT sum(passed) || group_concat(task || status) FROM trials),
  (SELECT count(*) || group_concat(data) FROM events), (SELECT group_concat(verdict) FROM verdicts)`;

const folder = scratch();
let sound;
let pages;
let right;

const readers = {
  report: (store) => report(["r"], { engine: new Engine(store) }),
  async viewer(store) {
    const { agentResults, trials } = await new Runs(new Engine(store)).detail("r");
    if (agentResults.length === 0 && trials.some(({ status }) => status === "unreadable"))
      throw new InputError("Shown.");
    return [agentResults, trials];
  },
  async sql(store, path) {
    const trials = await new Engine(store).trials();
    await checkForSql(store, trials, SQL);
    return querySql(path, trials, SQL);
  },
  async streams(store) {
    const names = await store.streams("");
    const own = names.filter((name) => !name.startsWith("world-"));
    await checkStreams(store, own);
    return [names, await Promise.all(own.map((name) => store.read(name)))];
  },
};

let copies = 0;
async function answers(bytes) {
  const path = join(folder, `${copies++}.db`);
  writeFileSync(path, bytes);
  const found = {};
  for (const [name, read] of Object.entries(readers)) {
    let store;
    try {
      store = await openStore(path);
      found[name] = JSON.stringify(await read(store, path));
    } catch (error) {
      if (!(error instanceof CorruptionError || error instanceof InputError)) throw error;
    } finally {
      await store?.close();
    }
  }
  rmSync(path);
  return found;
}

function flipped(offset, mask) {
  const bytes = Buffer.from(sound);
  bytes[offset] ^= mask;
  return bytes;
}

beforeAll(async () => {
  const path = join(folder, "sound.db");
  const store = await openStore(path);
  await runSuite(new Engine(store), { agent: reference, suite: "starter", name: "r" });
  await store.close();
  sound = readFileSync(path);
  pages = new DatabaseSync(path).prepare("SELECT name, pgoffset, pgsize FROM dbstat").all();
  right = await answers(sound);
  expect(Object.keys(right)).toEqual(Object.keys(readers));
});

test.each([
  "events",
  "blobs",
  "sqlite_autoindex_events_1",
  "first_events",
  "sqlite_autoindex_blobs_1",
  "sqlite_schema",
])("a flipped bit in %s gives an error or the right answer", { timeout: 600_000 }, async (part) => {
  const own = pages.filter(({ name }) => name === part);
  let [state, errors] = [1, 0];
  const draw = (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
  for (let flip = 0; flip < FLIPS; flip++) {
    const { pgoffset, pgsize } = own[draw(own.length)];
    // A page has its header and pointers first, and fills from its end.
    const offset = pgoffset + [draw(16), draw(pgsize), pgsize - 1 - draw(600)][flip % 3];
    const found = await answers(flipped(offset, 1 << draw(8)));
    for (const [name, answer] of Object.entries(found))
      expect(answer === right[name], `${name}, byte ${offset}`).toBe(true);
    errors += Object.keys(readers).length - Object.keys(found).length;
  }
  expect(errors).toBeGreaterThan(0);
});

test("a table whose definition is damaged, and still parses, is refused", async () => {
  expect(await answers(flipped(sound.indexOf("INTEGER PRIMARY KEY") + 2, 1))).toEqual({});
});

test("query --sql on a changed row exits 1 and prints no count", async () => {
  writeFileSync(join(folder, "bad.db"), flipped(sound.lastIndexOf('"type":"ToolCalled"') + 9, 1));
  const ended = await caselog(folder, "query", "--store", "bad.db", "--sql", "SELECT count(*) FROM calls");
  expect(ended).toMatchObject({ code: 1, stdout: "", stderr: expect.stringMatching(/corrupt at position/) });
});
