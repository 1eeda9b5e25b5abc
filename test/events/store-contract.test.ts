import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { ConflictError, openStore } from "../../src/index.js";
import { scratch } from "../support/cli.js";

const event = (position, body = `{"n":${position}}`) => ({ position, body, hash: `hash-${position}` });
const none = new Map();

describe.each([
  ["memory", () => "memory"],
  ["SQLite", () => join(scratch(), "store.db")],
])("the %s store", (_, location) => {
  async function open() {
    const store = await openStore(location());
    onTestFinished(() => store.close());
    return store;
  }

  test("reads back what was appended, from any position", async () => {
    const store = await open();
    await store.append("a", 0, [event(0), event(1)], none);
    await store.append("a", 2, [event(2)], none);
    expect(await store.read("a")).toEqual([event(0), event(1), event(2)]);
    expect(await store.read("a", 2)).toEqual([event(2)]);
    expect(await store.read("a", 3)).toEqual([]);
    expect(await store.read("never written")).toEqual([]);
  });

  test.each([0, 2])(
    "refuses an append that expects %i events where there is one, and keeps none of it",
    async (expected) => {
      const store = await open();
      await store.append("a", 0, [event(0)], none);
      const rival = store.append("a", expected, [event(expected), event(expected + 1)], none);
      await expect(rival).rejects.toThrow(ConflictError);
      expect(await store.read("a")).toEqual([event(0)]);
    },
  );

  test("lets exactly one of many racing writers win", async () => {
    const store = await open();
    const writers = Array.from({ length: 20 }, (_, n) => store.append("a", 0, [event(0, `"${n}"`)], none));
    const results = await Promise.allSettled(writers);
    expect(results.filter(({ status }) => status === "fulfilled")).toHaveLength(1);
    expect(await store.read("a")).toHaveLength(1);
  });

  test("keeps a blob once, and never replaces it", async () => {
    const store = await open();
    await store.append("a", 0, [event(0)], new Map([["h", '"first"']]));
    await store.append("b", 0, [event(0)], new Map([["h", '"second"']]));
    expect(await store.readBlobs(["h", "absent"])).toEqual(new Map([["h", '"first"']]));
  });

  test("keeps any JSON text exactly", async () => {
    const store = await open();
    const body = JSON.stringify({
      text: "nul \0 lone \ud800 emoji 🩺 '; DROP TABLE events; --",
      big: "x".repeat(3e6),
    });
    await store.append("it's 100% ünique", 0, [event(0, body)], new Map([["h", body]]));
    expect((await store.read("it's 100% ünique"))[0].body).toBe(body);
    expect((await store.readBlobs(["h"])).get("h")).toBe(body);
  });

  test("lists streams by literal prefix, oldest first", async () => {
    const store = await open();
    for (const name of ["run-z", "trial-1", "run-a", "run_b", "RUN-c"])
      await store.append(name, 0, [event(0)], none);
    await store.append("run-z", 1, [event(1)], none);
    expect(await store.streams("run-")).toEqual(["run-z", "run-a"]);
    expect(await store.streams("run_")).toEqual(["run_b"]);
  });
});
