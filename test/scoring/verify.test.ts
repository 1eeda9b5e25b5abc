import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { beforeAll, expect, test } from "vitest";
import { domainCatalog } from "../../src/domain/events.js";
import { Journal } from "../../src/events/journal.js";
import { Engine, openStore, verifyTrials } from "../../src/index.js";
import { caselog, json, scratch } from "../support/cli.js";
import { given, memoryEngine } from "../support/given.js";

const home = scratch();
let log;

beforeAll(async () => {
  const { trials } = await json(
    home,
    "run",
    "--agent",
    "reference",
    "--task",
    "um-md-review",
    "--name",
    "r",
    "--store",
    "store.db",
  );
  log = await new Engine(await openStore(join(home, "store.db"))).replay(trials[0].id);
});

async function verifyAfter(damage) {
  const folder = scratch();
  const path = join(folder, "store.db");
  copyFileSync(join(home, "store.db"), path);
  damage(path);
  const { code, stdout, stderr } = await caselog(
    folder,
    "replay",
    "r",
    "--verify",
    "--json",
    "--store",
    path,
  );
  expect(stderr).toBe("");
  return { code, ...JSON.parse(stdout).trials[0] };
}

/** Changes one byte of the file, in every page that holds the text. */
const overwrite = (text, byte) => (path) => {
  const bytes = readFileSync(path);
  expect(bytes.includes(text)).toBe(true);
  for (let at = bytes.indexOf(text); at >= 0; at = bytes.indexOf(text)) bytes[at + 2] = byte;
  writeFileSync(path, bytes);
};

const first = (type) => log.events.find((event) => event.type === type);

test("an untouched store verifies", async () => {
  expect(await verifyAfter(() => {})).toMatchObject({ code: 0, status: "verified", digest: log.digest });
});

test.each([0x5f, 0xff, 0x00])("one byte of an event changed to %i is named by its position", async (byte) => {
  const { id, position } = first("CaseDetermined");
  expect(await verifyAfter(overwrite(id, byte))).toMatchObject({ code: 1, status: "corrupt", position });
});

test("one byte of a blob is named by the event that holds it", async () => {
  const found = await verifyAfter(overwrite("payer_content_url", 0x5f));
  expect(found).toMatchObject({
    code: 1,
    position: log.calls.find(({ call }) => call.data.tool.endsWith("list_documents")).call.position,
    reason: expect.stringContaining("blob"),
  });
});

test("one byte of the world is named in the world's stream", async () => {
  const { id, position } = log.world.events[7];
  expect(await verifyAfter(overwrite(id, 0x5f))).toMatchObject({
    code: 1,
    stream: `world-${log.world.hash}`,
    position,
  });
});

test.each([
  ["from the middle", "= 5", () => 5],
  ["from the end", ">= 15", () => 15],
])("events dropped %s are missed", async (_, which, position) => {
  const drop = (path) =>
    new DatabaseSync(path).exec(
      `DROP TRIGGER events_no_delete; DELETE FROM events WHERE stream LIKE 'trial-%' AND position ${which}`,
    );
  expect(await verifyAfter(drop)).toMatchObject({ code: 1, status: "corrupt", position: position() });
});

test.each([
  [0, "drift"],
  [undefined, "mismatch"],
])("a sound chain with another result, under engine version %s, is %s", async (version, status) => {
  const { store } = await memoryEngine();
  const payer = await given("um-triage", { engine: new Engine(store) });
  await payer.accepts("triage.check_gold_card");
  const rewritten = payer.trial.log.events.map(({ type, data, time }) => {
    const engine_version = version ?? data.engine_version;
    return {
      ...domainCatalog.address({
        type,
        data: { ...data, engine_version, result: { gold_card_eligible: false } },
      }),
      time,
    };
  });
  await new Journal(store, domainCatalog, "trial-X").append(rewritten);
  expect(await verifyTrials(store, ["X"])).toMatchObject([{ status, position: 2 }]);
});
