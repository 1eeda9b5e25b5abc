import { expect, onTestFinished, test } from "vitest";
import { ConflictError, Engine, openStore, reference } from "../../src/index.js";
import { verifyTrials } from "../../src/scoring/verify.js";
import { memoryEngine, starter } from "./given.js";
import { workTask } from "./work-task.js";

export const event = (position, body = `{"n":${position}}`) => ({ position, body, hash: `hash-${position}` });
export const none = new Map();

/** Opens a store until the test ends. */
export async function opened(location) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

const MIB = 2 ** 20;
/** JSON text that does not repeat, so that parts put back in the wrong order would show. */
const large = (bytes, mark) =>
  JSON.stringify(Array.from({ length: bytes / 16 }, (_, n) => `${mark}🩺${n}`.padEnd(14)).join(""));

/**
 * What every store must hold. Call it inside a `describe`.
 * `fresh(context)` gives the location of an empty store, another at each call, or skips the test.
 */
export function storeContract(fresh) {
  const open = async (context) => opened(await fresh(context));

  /** Connections to one store, all opened at once. A memory store has only the one. */
  async function connections(context, count) {
    const location = await fresh(context);
    if (location === "memory") return Array(count).fill(await opened(location));
    return Promise.all(Array.from({ length: count }, () => opened(location)));
  }

  test("reads back what was appended, from any position", async (context) => {
    const store = await open(context);
    await store.append("a", 0, [event(0), event(1)], none);
    await store.append("a", 2, [event(2)], none);
    expect(await store.read("a")).toEqual([event(0), event(1), event(2)]);
    expect(await store.read("a", 2)).toEqual([event(2)]);
    expect(await store.read("a", 3)).toEqual([]);
    expect(await store.read("a", 99)).toEqual([]);
    expect(await store.read("never written")).toEqual([]);
    expect(await store.readBlobs([])).toEqual(none);
  });

  test.for([0, 1, 3])(
    "refuses an append that expects %i events where there are two, and keeps none of it",
    async (expected, context) => {
      const store = await open(context);
      await store.append("a", 0, [event(0), event(1)], none);
      const batch = [0, 1, 2].map((n) => event(expected + n, '"rival"'));
      await expect(store.append("a", expected, batch, none)).rejects.toThrow(ConflictError);
      expect(await store.read("a")).toEqual([event(0), event(1)]);
    },
  );

  test("starts no stream with a refused or an empty append", async (context) => {
    const store = await open(context);
    await expect(store.append("a", 1, [event(1)], none)).rejects.toThrow(ConflictError);
    await store.append("b", 0, [], none);
    expect(await store.streams("")).toEqual([]);
  });

  test("never acknowledges a rival's different event at the same position", async (context) => {
    const [mine, theirs] = await connections(context, 2);
    for (const position of [0, 1]) {
      await mine.append("a", position, [event(position)], none);
      const rival = theirs.append("a", position, [event(position, '"rival"')], none);
      await expect(rival).rejects.toThrow(ConflictError);
    }
    expect(await theirs.read("a")).toEqual([event(0), event(1)]);
  });

  test("does not store an append twice that is sent twice", async (context) => {
    const store = await open(context);
    const append = () => store.append("a", 0, [event(0), event(1)], none);
    await append();
    await append().catch((error) => expect(error).toBeInstanceOf(ConflictError));
    expect(await store.read("a")).toEqual([event(0), event(1)]);
  });

  test("keeps the whole batch of exactly one of many racing writers, and shows no reader part of one", async (context) => {
    const [reader, ...writers] = await connections(context, 4);
    const kept = [];
    for (let round = 0; round < 5; round++) {
      const at = kept.length;
      const batches = Array.from({ length: 9 }, (_, n) =>
        Array.from({ length: 1 + (n % 4) }, (_, nth) => event(at + nth, `"${n}"`)),
      );
      const racing = Promise.allSettled(
        batches.map((batch, n) => writers[n % 3].append("a", at, batch, none)),
      );
      const [glimpse, results] = await Promise.all([reader.read("a", at), racing]);
      const won = batches.filter((_, n) => results[n].status === "fulfilled");
      expect(won).toHaveLength(1);
      expect(results.filter(({ reason }) => reason instanceof ConflictError)).toHaveLength(8);
      expect([[], won[0]]).toContainEqual(glimpse);
      kept.push(...won[0]);
      expect(await reader.read("a")).toEqual(kept);
    }
  });

  test("keeps a blob once, and never replaces it", async (context) => {
    const store = await open(context);
    await store.append("a", 0, [event(0)], new Map([["h", '"first"']]));
    await store.append("b", 0, [event(0)], new Map([["h", '"second"']]));
    expect(await store.readBlobs(["h", "absent"])).toEqual(new Map([["h", '"first"']]));
  });

  test("lets writers of different streams bring the same blobs at once, in any order", async (context) => {
    const stores = await connections(context, 4);
    const blobs = Array.from({ length: 40 }, (_, n) => [`h${n}`, `"${n}"`]);
    await Promise.all(
      stores.map((store, n) =>
        store.append(`s${n}`, 0, [event(0)], new Map(n % 2 ? blobs : blobs.toReversed())),
      ),
    );
    expect(await stores[0].readBlobs(blobs.map(([hash]) => hash))).toEqual(new Map(blobs));
  });

  test("keeps any JSON text exactly", async (context) => {
    const store = await open(context);
    const text = "nul \0 lone \ud800 astral 🩺𝒳 \u2028 \\x00 {a,b} NULL $1 '; DROP TABLE events; --";
    const body = `{ "z": 1.0, "a": ${JSON.stringify(text)},\n"z": 1e400 }`;
    await store.append("it's 100% ünique", 0, [event(0, body)], new Map([["h", body]]));
    expect(await store.read("it's 100% ünique")).toEqual([event(0, body)]);
    expect((await store.readBlobs(["h"])).get("h")).toBe(body);
  });

  test("keeps an event, an append and a blob of several MiB, and none of such an append that loses", async (context) => {
    const [store, rival] = await connections(context, 2);
    const batch = (mark) => [
      event(0, large(2 * MIB, mark)),
      ...Array.from({ length: 1500 }, (_, n) => event(n + 1, `"${mark.repeat(1000)}"`)),
    ];
    const [mine, blob] = [batch("a"), large(3 * MIB, "b")];
    await store.append("a", 0, mine, new Map([["h", blob]]));
    await expect(rival.append("a", 0, batch("r"), none)).rejects.toThrow(ConflictError);
    await store.append("a", mine.length, [event(mine.length)], none);
    // Compared as booleans: a failure would otherwise print megabytes.
    const same = (read, written) =>
      read.length === written.length &&
      read.every(
        ({ position, body, hash }, n) =>
          position === written[n].position && body === written[n].body && hash === written[n].hash,
      );
    const all = [...mine, event(mine.length)];
    expect(same(await rival.read("a"), all)).toBe(true);
    expect(same(await rival.read("a", 700), all.slice(700))).toBe(true);
    expect((await rival.readBlobs(["h"])).get("h") === blob).toBe(true);
  });

  test("lists streams by literal prefix, oldest first", async (context) => {
    const store = await open(context);
    const names = [
      "run-z",
      "trial-1",
      "run-a",
      "run_b",
      "RUN-c",
      "run-%",
      "run-é",
      "run-𝒳",
      "run-\\",
      "run-a b",
    ];
    for (const name of names) await store.append(name, 0, [event(0)], none);
    await store.append("run-z", 1, [event(1)], none);
    for (const prefix of [
      "",
      "run-",
      "run_",
      "run-%",
      "%",
      "run-a",
      "run-é",
      "run-e",
      "run-𝒳",
      "run-\\",
      "RUN",
    ])
      expect(await store.streams(prefix), prefix).toEqual(names.filter((name) => name.startsWith(prefix)));
  });

  test("shows one connection at once what another has stored", async (context) => {
    const [writer, reader] = await connections(context, 2);
    for (const name of ["s-1", "s-2"]) {
      expect(await reader.streams(name)).toEqual([]);
      expect(await reader.readBlobs([name])).toEqual(none);
      await writer.append(name, 0, [event(0)], new Map([[name, "1"]]));
      expect(await reader.streams(name)).toEqual([name]);
      expect(await reader.readBlobs([name])).toEqual(new Map([[name, "1"]]));
    }
  });

  test("shares nothing with another store", async (context) => {
    const [one, other] = [await open(context), await open(context)];
    await one.append("a", 0, [event(0)], new Map([["h", "1"]]));
    expect([await other.streams(""), await other.read("a"), await other.readBlobs(["h"])]).toEqual([
      [],
      [],
      none,
    ]);
    await other.append("a", 0, [event(0, "2")], new Map([["h", "2"]]));
    expect(await other.readBlobs(["h"])).toEqual(new Map([["h", "2"]]));
    expect(await one.read("a")).toEqual([event(0)]);
  });

  test("holds a whole graded trial and its fork, with the digest that it has in memory", async (context) => {
    const [store, other] = await connections(context, 2);
    const task = await starter("um-triage");
    const expected = await workTask(await memoryEngine(), task, { agent: reference });
    const { id, digest, passed } = await workTask(new Engine(store), task, { agent: reference });
    expect({ digest, passed }).toEqual({ digest: expected.digest, passed: true });
    const fork = await new Engine(other).fork(id);
    expect(fork.log.digest).toBe(digest);
    expect(await verifyTrials(other, [id, fork.id])).toMatchObject([
      { status: "verified" },
      { status: "verified" },
    ]);
  });
}
