import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { expect, test } from "vitest";
import { connect } from "../../src/events/stores/sqlite.js";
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
  expect(() => new DatabaseSync(path).exec(sql)).toThrow(/append-only/);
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
  new DatabaseSync(path).exec("PRAGMA user_version = 99");
  await expect(openStore(path)).rejects.toThrow(/format 99.*upgrade caselog/);
});

test("other files are refused and left as they were", async () => {
  const [notes, foreign] = [join(scratch(), "notes.txt"), join(scratch(), "other.db")];
  writeFileSync(notes, "not a database, but long enough to be read as a header ".repeat(10));
  new DatabaseSync(foreign).exec("CREATE TABLE theirs (x)");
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

test("SQLite is a build without the WAL-reset race, which 3.51.3 mended", () => {
  const { version } = new DatabaseSync(":memory:").prepare("SELECT sqlite_version() AS version").get();
  expect(version.localeCompare("3.51.3", "en", { numeric: true })).toBeGreaterThanOrEqual(0);
});

test("commits are flushed through the drive's cache", async () => {
  const db = connect(join(scratch(), "store.db"));
  expect(db.prepare("PRAGMA fullfsync").get().fullfsync).toBe(1);
  expect(db.prepare("PRAGMA synchronous").get().synchronous).toBe(2);
});

test("a NUL is kept in names, bodies and blobs, and empty text is text", async () => {
  const store = await openStore(join(scratch(), "store.db"));
  const event = { position: 0, body: "a\0b", hash: "h" };
  const blobs = new Map([
    ["b", "c\0d"],
    ["e", ""],
  ]);
  for (const name of ["s\0a", "s\0b"]) await store.append(name, 0, [event], blobs);
  expect(await store.streams("s")).toEqual(["s\0a", "s\0b"]);
  expect(await store.read("s\0b")).toEqual([event]);
  expect(await store.readBlobs(["b", "e"])).toEqual(blobs);
});

test("a closed store is one file", async () => {
  const copy = join(scratch(), "copy.db");
  copyFileSync(await storeWithOneEvent(), copy);
  expect(await (await openStore(copy)).read("s")).toEqual([first]);
});
