import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Database from "libsql";
import { expect, test } from "vitest";
import { openStore } from "../../src/index.js";
import { scratch } from "../support/cli.js";

const first = { position: 0, body: "{}", hash: "h" };

async function storeWithOneEvent() {
  const path = join(scratch(), "store.db");
  const store = await openStore(path);
  await store.append("s", 0, [first], new Map([["b", "1"]]));
  await store.close();
  return path;
}

test.each([
  "UPDATE events SET body = '[]'",
  "DELETE FROM events",
  "INSERT OR REPLACE INTO events (stream, position, body, hash) VALUES ('s', 0, '[]', 'x')",
  "INSERT OR REPLACE INTO events (sequence, stream, position, body, hash) VALUES (1, 't', 0, '[]', 'x')",
  "UPDATE blobs SET body = '2'",
  "DELETE FROM blobs",
])("SQLite itself refuses %s", async (sql) => {
  const path = await storeWithOneEvent();
  expect(() => new Database(path).exec(sql)).toThrow(/append-only/);
  expect(await (await openStore(path)).read("s")).toEqual([first]);
});

test("an append that fails part-way leaves nothing", async () => {
  const store = await openStore(await storeWithOneEvent());
  const twice = { ...first, position: 1 };
  await expect(store.append("s", 1, [twice, twice], new Map([["c", "3"]]))).rejects.toThrow();
  expect(await store.read("s")).toEqual([first]);
  expect((await store.readBlobs(["c"])).size).toBe(0);
});

test("a store of a newer format says to upgrade", async () => {
  const path = await storeWithOneEvent();
  new Database(path).exec("PRAGMA user_version = 99");
  await expect(openStore(path)).rejects.toThrow(/format 99.*upgrade caselog/);
});

test("other files are refused and left as they were", async () => {
  const [notes, foreign] = [join(scratch(), "notes.txt"), join(scratch(), "other.db")];
  writeFileSync(notes, "not a database, but long enough to be read as a header ".repeat(10));
  new Database(foreign).exec("CREATE TABLE theirs (x)");
  const before = readFileSync(foreign);
  await expect(openStore(notes)).rejects.toThrow(/Cannot open the store .*notes.txt/);
  await expect(openStore(foreign)).rejects.toThrow(/another program's database/);
  expect(readFileSync(foreign)).toEqual(before);
});

test("a store URL is refused without showing its password", async () => {
  await expect(openStore("mysql://me:secret@localhost/db")).rejects.toThrow(
    /^mysql:\/\/ stores are not supported\. Give a SQLite path, [^@]*$/,
  );
});

test("a stream of several pages comes back whole, with any text", async () => {
  const store = await openStore(join(scratch(), "store.db"));
  const events = Array.from({ length: 1000 }, (_, position) => ({
    position,
    body: `1 2 3: é😀 ${position}`,
    hash: "h".repeat(position % 3),
  }));
  await store.append("s", 0, events, new Map());
  expect(await store.read("s")).toEqual(events);
  expect(await store.read("s", 499)).toEqual(events.slice(499));
});
