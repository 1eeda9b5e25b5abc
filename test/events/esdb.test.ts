import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { EventStoreDBClient, jsonEvent, NO_STREAM } from "@eventstore/db-client";
import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { CorruptionError, UnreachableError } from "../../src/events/errors.js";
import { exportArchive } from "../../src/formats/archive/export.js";
import { importPaths } from "../../src/formats/import.js";
import { ConflictError, Engine, InputError, openStore, reference, runSuite } from "../../src/index.js";
import { queueSuite } from "../../src/runs/queue/dispatch.js";
import { TrialQueue } from "../../src/runs/queue/queue.js";
import { Worker } from "../../src/runs/queue/worker.js";
import { verifyTrials } from "../../src/scoring/verify.js";
import { caselog, json, scratch } from "../support/cli.js";
import { memoryEngine } from "../support/given.js";
import { certificate, MockEsdb } from "../support/mock-esdb.js";
import { freshPostgres } from "../support/postgres.js";
import { event, none, opened, storeContract } from "../support/store-contract.js";

const standIn = process.env.CASELOG_TEST_ESDB ? undefined : await MockEsdb.start();
afterAll(() => standIn?.stop());
const SERVER = process.env.CASELOG_TEST_ESDB || standIn.url();

/** An empty store, on a server that need not be. */
const fresh = () =>
  `${SERVER}${SERVER.includes("?") ? "&" : "?"}namespace=test_${randomUUID().replaceAll("-", "")}`;

async function started(options) {
  const mock = await MockEsdb.start(options);
  onTestFinished(() => mock.stop());
  return mock;
}

async function mocked(options = "defaultDeadline=400") {
  const mock = await started();
  return { mock, store: await opened(mock.url(options)) };
}

/** Strikes the next such call, and no later one. */
function failOnce(mock, fault, call, stream) {
  mock.fault = (asked) => {
    if (asked.call !== call || !asked.stream.includes(stream)) return undefined;
    mock.fault = () => undefined;
    return fault;
  };
}

/** Its body does not fit one append. */
const huge = (position) => event(position, JSON.stringify(`${"ab".repeat(600_000)}${position}`));
const digests = (trials) => trials.map(({ digest }) => digest);
const positions = (events) => events.map(({ position }) => position);
const failure = (promise) =>
  promise.then(
    () => expect.unreachable(),
    (error) => error,
  );

describe(standIn ? "on the mock server" : "on the server at CASELOG_TEST_ESDB", () => {
  storeContract(fresh);

  // These hold the mock to the real server, where there is one.
  test("the server knows a repeated append by its ids alone, and refuses a partial repeat", async () => {
    const client = EventStoreDBClient.connectionString(SERVER.replace(/^kurrentdb/, "esdb"));
    onTestFinished(() => client.dispose());
    const [stream, a, b] = [`test-${randomUUID()}`, randomUUID(), randomUUID()];
    const append = (n, ...ids) =>
      client.appendToStream(
        stream,
        ids.map((id) => jsonEvent({ id, type: "Test", data: { n } })),
        { expectedRevision: NO_STREAM },
      );
    await append(1, a);
    expect(await append(2, a)).toMatchObject({ success: true, nextExpectedRevision: 0n });
    await expect(append(3, b)).rejects.toMatchObject({ actualVersion: 0n });
    await expect(append(4, a, b)).rejects.toMatchObject({ type: "wrong-expected-version" });
    expect((await client.readStream(stream).toArray()).map(({ event }) => event.data)).toEqual([{ n: 1 }]);
  });

  test.each([event, huge])(
    "acknowledges one of two rivals whose appends are identical (%#)",
    async (make) => {
      const location = fresh();
      const rivals = [await opened(location), await opened(location)];
      for (const at of [0, 1]) {
        const results = await Promise.allSettled(
          rivals.map((store) => store.append("a", at, [make(at)], none)),
        );
        expect(results.map(({ reason }) => reason?.name).sort()).toEqual(["ConflictError", undefined]);
      }
      expect(await rivals[0].streams("")).toEqual(["a"]);
    },
  );

  test("keeps apart names that the server reserves, or that look alike", async () => {
    const store = await opened(fresh());
    const names = ["", "$$", "$all", "$$a", "a/b", "a~002fb", "\ud800", "\ud801", "\0"];
    for (const [n, name] of names.entries()) await store.append(name, 0, [event(0, `${n}`)], none);
    expect(await store.streams("")).toEqual(names);
    for (const [n, name] of names.entries()) expect(await store.read(name)).toEqual([event(0, `${n}`)]);
  });

  test("reads from every position of a stream that mixes small and large appends", async () => {
    const location = fresh();
    const writer = await opened(location);
    for (const batch of [[event(0)], [event(1), huge(2), event(3)], [event(4), event(5)]])
      await writer.append("a", batch[0].position, batch, none);
    for (let from = 0; from <= 7; from++)
      for (const store of [writer, await opened(location)])
        expect(positions(await store.read("a", from))).toEqual([0, 1, 2, 3, 4, 5].slice(from));
  });

  test("a run has the digests that it has on SQLite, verifies, and moves both ways", async () => {
    const [folder, first] = [scratch(), fresh()];
    const places = [join(folder, "local.db"), first, join(folder, "copy.db"), fresh()];
    const [local, one, copy, other] = await Promise.all(
      places.map(async (at) => new Engine(await opened(at))),
    );
    const expected = digests((await runSuite(local, { agent: reference, tasks: ["um-triage"] })).trials);
    const run = ["run", "--task", "um-triage", "--agent", "reference", "--name", "r"];
    const { trials } = await json(folder, ...run, "--store", first);
    expect(digests(trials)).toEqual(expected);
    const [ids, file] = [trials.map(({ id }) => id), join(folder, "r.jsonl")];
    for (const [from, to] of [
      [one, copy],
      [copy, other],
    ]) {
      await exportArchive(from, { run: "r", trials: ids }, file);
      expect(digests((await importPaths(to, [file])).trials)).toEqual(expected);
    }
    expect(await verifyTrials(other.store, ids)).toMatchObject([{ status: "verified" }]);
  });

  test("two workers make each queued trial once", async (context) => {
    const [location, queueUrl] = [fresh(), await freshPostgres(context)];
    const connect = async () => {
      const queue = await TrialQueue.open(queueUrl);
      onTestFinished(() => queue.close());
      return [new Engine(await opened(location)), queue];
    };
    const [[engine, queue], ...others] = [await connect(), await connect(), await connect()];
    const stop = new AbortController();
    const settings = { loadSpec: async () => ({ agent: reference }), concurrency: 1, signal: stop.signal };
    const workers = others.map((own) => new Worker(...own, settings).run());
    onTestFinished(async () => {
      stop.abort();
      await Promise.all(workers);
    });
    const plan = { name: "r", suite: "starter", count: 2, agent: reference };
    const { trials } = await queueSuite(engine, queue, { ...plan, spec: {} });
    expect(digests(trials).sort()).toEqual(
      digests((await runSuite(await memoryEngine(), plan)).trials).sort(),
    );
    expect(await engine.store.streams("trial-")).toHaveLength(2);
  });
});

describe("when calls are lost", () => {
  const faults = ["drop", "drop after", "stall", "stall after"];

  test.each(faults)("an append that meets a %s is stored once", async (fault) => {
    const { mock, store } = await mocked();
    for (const at of [0, 2]) {
      failOnce(mock, fault, "append", "log-a");
      await store.append("a", at, [event(at), event(at + 1)], none);
      expect(mock.streams.get("caselog.log-a")).toHaveLength(at + 2);
    }
  });

  test.each(faults)("a read that meets a %s gives each event once", async (fault) => {
    const { mock, store } = await mocked();
    await store.append("a", 0, [event(0), event(1), event(2)], none);
    failOnce(mock, fault, "read", "log-a");
    expect(await store.read("a")).toEqual([event(0), event(1), event(2)]);
  });

  test.each([
    ["drop after", "fulfilled"],
    ["drop", "rejected"],
  ])("an append that meets a %s, and then a rival, is %s", async (fault, status) => {
    const { mock, store } = await mocked("");
    await store.append("a", 0, [event(0)], none);
    const [rival] = mock.streams.get("caselog.log-a");
    const answers = [
      () => fault,
      () => {
        const log = mock.streams.get("caselog.log-a");
        const metadata = Buffer.from(JSON.stringify({ position: log.length, hash: "rival" }));
        log.push({ ...rival, id: randomUUID(), metadata: new Uint8Array(metadata) });
      },
    ];
    mock.fault = () => answers.shift()?.();
    const [result] = await Promise.allSettled([store.append("a", 1, [event(1)], none)]);
    expect(result).toMatchObject(status === "rejected" ? { reason: expect.any(ConflictError) } : { status });
    expect((await store.read("a"))[1].hash).toBe(status === "rejected" ? "rival" : "hash-1");
  });

  test("whichever write a large append dies at, it shows whole or not at all, and can be made again", async () => {
    const blobs = new Map([["h", "1"]]);
    // The blob, three parts, the announcement, the commit and the confirmation.
    for (let survives = 0; survives < 7; survives++) {
      const { mock, store } = await mocked("");
      let appends = 0;
      mock.fault = ({ call }) => {
        if (call !== "append" || ++appends <= survives) return undefined;
        store.close();
        return "drop";
      };
      const [{ status }] = await Promise.allSettled([store.append("a", 0, [event(0), huge(1)], blobs)]);
      mock.fault = () => undefined;
      const next = await opened(mock.url());
      const seen = [status, await next.streams(""), positions(await next.read("a"))];
      expect(seen).toEqual(survives < 6 ? ["rejected", [], []] : ["fulfilled", ["a"], [0, 1]]);
      await next.append("b", 0, [event(0)], none);
      if (survives < 6) await next.append("a", 0, [event(0), huge(1)], blobs);
      expect(await next.streams("")).toEqual(survives < 6 ? ["b", "a"] : ["a", "b"]);
      expect(await next.readBlobs(["h"])).toEqual(blobs);
      expect(mock.calls.findLast(({ stream }) => stream.includes("parts")).stream).toSatisfy(
        (parts) => mock.streams.get(parts).length === 3,
      );
    }
  });

  test("an append that is never answered is not acknowledged, and the store works again later", async () => {
    const { mock, store } = await mocked();
    await store.append("a", 0, [event(0)], none);
    mock.fault = () => "stall";
    const error = await failure(store.append("a", 1, [event(1)], none));
    expect(error).toBeInstanceOf(UnreachableError);
    expect(error.message).toMatch(/did not answer in time\. The last write may or may not be stored\.$/);
    mock.fault = () => undefined;
    await expect(store.read("a")).rejects.toThrow(UnreachableError);
    await sleep(200);
    await store.append("a", 1, [event(1)], none);
    expect(await store.read("a")).toEqual([event(0), event(1)]);
  });

  test("appends outlast a restart", async () => {
    const { mock, store } = await mocked("");
    await mock.stop();
    const names = ["a", "b", "c"];
    const appended = Promise.all(
      names.map((name) => store.append(name, 0, [event(0)], new Map([[name, "1"]]))),
    );
    await sleep(300);
    await mock.listen();
    await appended;
    expect((await store.streams("")).sort()).toEqual(names);
  });
});

describe("the stored format", () => {
  test("is as documented", async () => {
    const { mock, store } = await mocked("namespace=team");
    await store.append("run-é", 0, [event(0)], new Map([["h", "1"]]));
    await store.append("run-é", 1, [huge(1), event(2)], none);
    const text = (bytes) => Buffer.from(bytes.subarray(0, 200)).toString();
    const records = (stream) =>
      mock.streams
        .get(stream)
        .map(({ type, metadata, data }) => [type, JSON.parse(text(metadata)), text(data)]);
    const entry = { format: 1, stream: "run-é" };
    expect(records("team.index")).toEqual([
      ["Announced", entry, ""],
      ["Started", entry, ""],
    ]);
    expect(records("team.blob-h")).toEqual([["Blob", {}, "1"]]);
    const log = records("team.log-run-~00e9");
    expect(log).toEqual([
      ["Event", { position: 0, hash: "hash-0" }, '{"n":0}'],
      ["Batch", { position: 1, count: 2, parts: expect.stringMatching(/^[\da-f]{64}$/) }, ""],
    ]);
    const parts = `team.parts-${log[1][1].parts}`;
    expect(records(parts)[0]).toEqual(["Part", {}, expect.stringMatching(/^\[1,"hash-1","\\"abab/)]);
    expect(mock.streams.get(parts)[0].data).toHaveLength(524_288);
  });

  test("lets a poll read only what is new, and a call append once", async () => {
    const { mock, store } = await mocked("");
    for (const name of ["a", "b"]) await store.append(name, 0, [event(0), event(1)], none);
    const viewer = await opened(mock.url());
    await Promise.all([viewer.streams(""), viewer.streams("a"), viewer.read("a")]);
    mock.calls.length = 0;
    await store.append("a", 2, [event(2)], none);
    expect([await viewer.streams(""), await viewer.read("a", 2)]).toEqual([["a", "b"], [event(2)]]);
    expect(mock.calls.map(Object.values)).toEqual([
      ["append", "caselog.log-a", 1],
      ["read", "caselog.index", 0],
      ["read", "caselog.log-a", 1],
    ]);
    expect(mock.connections).toBe(1);
  });

  test("shows lost parts, foreign records, tombstones and newer formats for what they are", async () => {
    const { mock, store } = await mocked("");
    await store.append("a", 0, [huge(0)], new Map([["h", huge(0).body]]));
    for (const [name, records] of mock.streams) if (name.includes("parts")) records.pop();
    await expect(store.read("a")).rejects.toThrow(/a is corrupt at position 0: the parts/);
    expect(await store.readBlobs(["h"])).toEqual(none);
    mock.streams.set("caselog.log-b", mock.streams.get("caselog.index"));
    await expect(store.read("b")).rejects.toThrow(CorruptionError);
    mock.tombstones.add("caselog.log-c");
    await expect(store.read("c")).rejects.toThrow(/caselog.log-c was deleted for good/);
    mock.maxAppendSize = 1000;
    await expect(store.append("d", 0, [huge(1)], none)).rejects.toThrow(
      /takes appends of 1000 bytes.*more\.$/,
    );
    mock.streams.get("caselog.index").at(-1).metadata = new TextEncoder().encode('{"format":2}');
    await expect(openStore(mock.url())).rejects.toThrow(/has format 2 .* upgrade caselog/);
  });
});

describe("connecting", () => {
  test.each(["esdb", "esdb+discover", "kurrentdb", "KurrentDB+discover"])(
    "%s:// finds the leader",
    async (scheme) => {
      const [leader, follower] = [await started(), await started()];
      follower.leader = leader;
      const store = await opened(follower.url().replace("esdb", scheme));
      await store.append("a", 0, [event(0)], none);
      expect([leader.streams.has("caselog.log-a"), follower.calls]).toEqual([true, []]);
    },
  );

  test("a secure server takes the right password, and each mistake is named without it", async () => {
    const tls = certificate(scratch());
    const [secure, plain] = [await started({ tls, login: "admin:s3cret:@/" }), await started()];
    const at = (login, { port } = secure, options = `?tlsCAFile=${tls.cert}`) =>
      `esdb://${login}localhost:${port}${options}`;
    const right = "admin:s3cret:@%2F@";
    await (await opened(at(right))).append("a", 0, [event(0)], none);
    const gone = await started();
    await gone.stop();
    const mistakes = [
      [at("admin:s3cret@"), /access is denied/],
      [at(""), /access is denied/],
      [at(right, secure, ""), /certificate as tlsCAFile/],
      [at(right, secure, "?tls=false"), /cannot be reached/],
      [at(right, plain), /add tls=false/],
      [at(right, gone), /cannot be reached \(.*ECONNREFUSED/],
      [at(right, gone).replace("esdb", "esdb+discover"), /no node of the cluster/],
      [at("admin:s3cret/s3cret@"), /percent-encoded/],
      [at("admin:1?s3cret@"), /percent-encoded/],
      ["esdb://admin:s3cret", /write it as/],
      [at(right, { port: 70_000 }), /write it as/],
      [at(right, secure, "?tsl=false"), /none of namespace, tls,/],
      [at(right, secure, "?namespace=$a"), /namespace must be/],
      [at(right, secure, "?defaultDeadline=soon"), /defaultDeadline must be a number/],
      [at(right, secure, "?nodePreference=follower"), /must be leader/],
      [at(right, secure, "?throwOnAppendFailure=false"), /must be true/],
      [at(right, secure, "?tlsCAFile=absent.pem"), /ENOENT/],
    ];
    await Promise.all(
      mistakes.map(async ([url, cause]) => {
        const error = await failure(openStore(url));
        expect(error, url).toBeInstanceOf(InputError);
        expect(error.message).toMatch(cause);
        expect(error.message).toMatch(/^Cannot open the store esdb/);
        expect(error.message).not.toContain("s3cret");
      }),
    );
  });

  test("the command exits when the server accepts a connection and says nothing", async () => {
    const silent = createServer((socket) => socket.resume().on("error", () => {})).listen(0, "127.0.0.1");
    onTestFinished(() => silent.close());
    await once(silent, "listening");
    const url = `esdb://admin:s3cret@localhost:${silent.address().port}?defaultDeadline=300`;
    expect(await caselog(scratch(), "trials", "--store", url)).toEqual({
      code: 2,
      stdout: "",
      stderr: `caselog: Cannot open the store ${url.replace("s3cret", "***")}: the server did not answer in time.\n`,
    });
  });
});
