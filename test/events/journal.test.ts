import { expect, test } from "vitest";
import { z } from "zod";
import { digestOf } from "../../src/engine/digest.js";
import { Catalog, eventType } from "../../src/events/catalog.js";
import { Journal } from "../../src/events/journal.js";
import { MemoryStore } from "../../src/events/stores/memory.js";

const v1 = new Catalog([eventType("Weighed", ["cm"], z.object({ pounds: z.number(), note: z.string() }))]);
const v2 = new Catalog([
  eventType("Weighed", ["cm"], z.object({ grams: z.number(), note: z.string() }), {
    upcasts: [({ pounds, ...rest }) => ({ ...rest, grams: Math.round(pounds * 453.6) })],
  }),
]);
const weighed = (data) => ({ type: "Weighed", data });

test("an event has a ULID, an audience, a version and a link in the chain", async () => {
  const store = new MemoryStore();
  await new Journal(store, v1, "s").note(weighed({ pounds: 1, note: "" }), weighed({ pounds: 1, note: "" }));
  const [first, second] = await new Journal(store, v1, "s").read();
  expect(first).toMatchObject({
    position: 0,
    version: 1,
    audience: ["cm"],
    id: expect.stringMatching(/^[0-9A-Z]{26}$/),
  });
  expect(second.id > first.id).toBe(true);
  expect(second.hash).not.toBe(first.hash);
});

test("version 1 is read as version 2, blobs included, and keeps its bytes and its digest", async () => {
  const store = new MemoryStore();
  const note = "long ".repeat(1000);
  await new Journal(store, v1, "s").note(weighed({ pounds: 10, note }));
  const [bytes, digest] = [await store.read("s"), digestOf(await new Journal(store, v1, "s").read())];

  expect(digestOf(await new Journal(store, v2, "s").read())).toBe(digest);
  await new Journal(store, v2, "s").note(weighed({ grams: 5, note: "" }));
  const events = await new Journal(store, v2, "s").read();
  expect(events.map(({ data }) => data)).toEqual([
    { grams: 4536, note },
    { grams: 5, note: "" },
  ]);
  expect(events.map(({ written }) => written.version)).toEqual([1, 2]);
  expect((await store.read("s"))[0]).toEqual(bytes[0]);
});

test("a newer version or an unknown type says to upgrade", async () => {
  const store = new MemoryStore();
  await new Journal(store, v2, "s").note(weighed({ grams: 5, note: "" }));
  await expect(new Journal(store, v1, "s").read()).rejects.toThrow(/version 2 of Weighed.*Upgrade/);
  await expect(new Journal(store, new Catalog([]), "s").read()).rejects.toThrow(/Unknown event type Weighed/);
});

test("a note to a stream that has lost events fails, and does not try for ever", async () => {
  const restored = new MemoryStore();
  const journal = new Journal(restored, v1, "s", { length: 2, hash: "of an event that is gone" });
  await expect(journal.note(weighed({ pounds: 1, note: "" }))).rejects.toThrow(
    "Stream s is corrupt at position 0: the store has lost events that it held.",
  );
});

test("a large field is stored once, by its hash", async () => {
  const store = new MemoryStore();
  const note = "x".repeat(5000);
  await new Journal(store, v1, "s").note(weighed({ pounds: 1, note }), weighed({ pounds: 2, note }));
  const bodies = (await store.read("s")).map(({ body }) => JSON.parse(body));
  expect(bodies.map(({ data }) => data)).toEqual([{ pounds: 1 }, { pounds: 2 }]);
  expect(bodies[0].blobs).toEqual(bodies[1].blobs);
  expect([...(await store.readBlobs([bodies[0].blobs.note])).values()]).toEqual([JSON.stringify(note)]);
});

test("a change to any one character of any event is found at that event", async () => {
  const store = new MemoryStore();
  await new Journal(store, v1, "s").note(...[1, 2, 3].map((pounds) => weighed({ pounds, note: "n" })));
  const stored = await store.read("s");
  for (const { position, body } of stored)
    for (let at = 0; at < body.length; at++) {
      const damaged = new MemoryStore();
      const changed = `${body.slice(0, at)}${String.fromCharCode(body.charCodeAt(at) ^ 1)}${body.slice(at + 1)}`;
      await damaged.append("s", 0, stored.with(position, { ...stored[position], body: changed }), new Map());
      await expect(new Journal(damaged, v1, "s").read()).rejects.toMatchObject({
        name: "CorruptionError",
        position,
      });
    }
});
