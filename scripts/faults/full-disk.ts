import assert from "node:assert/strict";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { Engine, openStore, verifyTrials } from "../../src/index.js";
import { isAccepted, post, start, toolCall } from "./command.js";
import type { Disk } from "./disks.js";

const NO_ROOM = /disk is full|no space left|file too large/i;
const STACK = /\n\s+at /;
const MOST_CALLS = 200;

async function verified(disk: Disk) {
  const engine = new Engine(await openStore(join(disk.folder, "store.db")));
  const trials = await engine.trials();
  for (const verdict of await verifyTrials(engine.store, trials))
    assert.equal(verdict.status, "verified", JSON.stringify(verdict));
  const logs = await Promise.all(trials.map((id) => engine.replay(id)));
  await engine.store.close();
  return logs;
}

/** A server's disk fills again and again, at another byte each time. It is last stopped with the disk full. */
export async function serverOnFullDisk(disk: Disk, fillings: number) {
  const server = start(disk.folder, "serve --task um-intake --port 0 --store store.db --json".split(" "));
  const pid = Number(server.child.pid);
  const acknowledged: string[] = [];
  try {
    const { url, token, control_url, control_token, fhir_url } = await server.nextJson();
    const listing = await post(url, token, toolCall("workspace.list_files", "{}"));
    const path = `${/CASE-[\w-]+/.exec(listing.text)?.[0]}/payer/notes.md`;
    const write = async () => {
      const content = `${acknowledged.length} `.repeat(1 + Math.random() * 5000);
      const reply = await post(
        url,
        token,
        toolCall("workspace.write_file", JSON.stringify({ path, content })),
      );
      if (isAccepted(reply)) acknowledged.push(content);
      return reply;
    };
    for (let filling = 1; filling <= fillings; filling++) {
      disk.squeeze(pid, Math.floor(Math.random() * 200_000));
      let reply = await write();
      for (let calls = 0; isAccepted(reply) && calls < MOST_CALLS; calls++) reply = await write();
      assert.match(reply.text, NO_ROOM);
      if (filling === fillings) break;
      disk.free(pid);
      reply = await write();
      assert(isAccepted(reply), `The server did not go on once there was room: ${reply.text}`);
    }
    // What room is left may still hold a trial or two.
    const open = () => post(`${control_url}/trials`, control_token, '{"task":"um-intake"}');
    let opened = await open();
    for (let trials = 0; opened.status === 200 && trials < MOST_CALLS; trials++) opened = await open();
    for (const reply of [opened, await post(`${fhir_url}/Observation`, token, "x".repeat(100_000))]) {
      assert.match(reply.text, NO_ROOM);
      assert.equal(reply.status, 507);
    }
  } finally {
    server.child.kill("SIGTERM");
  }
  const { code, stderr } = await server.ended;
  assert.equal(code, 0, stderr);
  disk.free();
  const [log] = await verified(disk);
  assert.deepEqual(
    log?.calls.slice(1).map(({ events }) => events.map(({ data }) => data.content)),
    acknowledged.map((content) => [content]),
  );
  return { fillings, calls: acknowledged.length };
}

/** A run meets a full disk at its start and midway, and so does its export. Each is then done again with room. */
export async function commandsOnFullDisk(disk: Disk) {
  async function caselog(room: number | undefined, line: string) {
    const command = start(disk.folder, [...line.split(" "), "--json"]);
    if (room !== undefined) disk.squeeze(Number(command.child.pid), room);
    const { code, stderr } = await command.ended;
    if (room === undefined) {
      assert.equal(code, 0, stderr);
      return command.nextJson();
    }
    disk.free();
    assert.match(stderr, NO_ROOM);
    assert.doesNotMatch(stderr, STACK);
    assert.equal(code, 2);
  }
  const run = "run --agent reference --suite starter --name r --resume --store";
  const rooms = [0, 20_000, 900_000, 1_300_000];
  for (const room of rooms) await caselog(room, `${run} store.db`);
  const outcomes = ({ trials }) => trials.map(({ task, passed, digest }) => [task, passed, digest]);
  assert.deepEqual(
    outcomes(await caselog(undefined, `${run} store.db`)),
    outcomes(await caselog(undefined, `${run} memory`)),
  );
  const exporting = "export r --out r.jsonl --store store.db";
  await caselog(100_000, exporting);
  assert.deepEqual(
    readdirSync(disk.folder).filter((name) => name.startsWith("r.jsonl")),
    [],
  );
  await caselog(undefined, exporting);
  await verified(disk);
  return { stops: rooms.length + 1 };
}
