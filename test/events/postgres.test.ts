import { describe, expect, onTestFinished, test } from "vitest";
import { addressOf } from "../../src/events/stores/postgres/address.js";
import { Database } from "../../src/events/stores/postgres/database.js";
import { MIGRATIONS, migrate } from "../../src/events/stores/postgres/migrations.js";
import { callOverHttp } from "../../src/gateway/client.js";
import { ConflictError, Engine, openStore, reference, runSuite, UnreachableError } from "../../src/index.js";
import { seatFor } from "../../src/runs/outside-seats.js";
import { serve } from "../../src/server/serve.js";
import { caselog, json, scratch, serving } from "../support/cli.js";
import { given } from "../support/given.js";
import { faultyLink, freshPostgres, sql, withParameters } from "../support/postgres.js";
import { event, none, opened, storeContract } from "../support/store-contract.js";

describe("the PostgreSQL store", () => storeContract(freshPostgres));

describe("its schema", () => {
  test("refuses to change or remove events and blobs", async (context) => {
    const url = await freshPostgres(context);
    const store = await opened(url);
    await store.append("a", 0, [event(0)], new Map([["h", "1"]]));
    for (const table of ["events", "blobs"])
      for (const change of [`UPDATE ${table} SET body = '2'`, `DELETE FROM ${table}`, `TRUNCATE ${table}`])
        await expect(sql(url, change)).rejects.toThrow(`${table} are append-only`);
    const upsert = "INSERT INTO blobs VALUES ('h', '2') ON CONFLICT (hash) DO UPDATE SET body = '2'";
    await expect(sql(url, upsert)).rejects.toThrow("append-only");
    expect(await store.read("a")).toEqual([event(0)]);
  });

  test("is migrated once by many at once, and is then refused by an older caselog", async (context) => {
    const url = await freshPostgres(context);
    const newer = [...MIGRATIONS, "CREATE TABLE added AS SELECT 1 AS once"];
    const all = Array.from({ length: 8 }, () => new Database(addressOf(url, "store")));
    onTestFinished(() => Promise.all(all.map((db) => db.close())));
    await Promise.all(all.map((db) => migrate(db, newer)));
    expect(await sql(url, "SELECT * FROM added")).toEqual([{ once: 1 }]);
    await expect(openStore(url)).rejects.toThrow(/its schema has version 2, .* up to 1\. Upgrade caselog\./);
  });

  test("leaves another program's tables as they were", async (context) => {
    const url = await freshPostgres(context);
    const schema = new URL(url).searchParams.get("schema");
    await sql(url, `CREATE SCHEMA ${schema}; CREATE TABLE blobs (theirs text)`);
    await expect(openStore(url)).rejects.toThrow(/^Cannot use the store .*"blobs" already exists/);
    expect(await sql(url, `SELECT tablename FROM pg_tables WHERE schemaname = '${schema}'`)).toHaveLength(1);
  });
});

test("an append is flushed before it is acknowledged, though the server would not wait", async (context) => {
  const url = await freshPostgres(context);
  const store = await opened(withParameters(url, { options: "-c synchronous_commit=off" }));
  await sql(
    url,
    `CREATE TABLE seen (setting text);
     CREATE FUNCTION see() RETURNS trigger LANGUAGE plpgsql SET search_path FROM CURRENT AS
       $$ BEGIN INSERT INTO seen VALUES (current_setting('synchronous_commit')); RETURN NULL; END $$;
     CREATE CONSTRAINT TRIGGER at_commit AFTER INSERT ON events INITIALLY DEFERRED
       FOR EACH ROW EXECUTE FUNCTION see()`,
  );
  await store.append("a", 0, [event(0)], none);
  expect(await sql(url, "SELECT setting FROM seen")).toEqual([{ setting: "on" }]);
});

describe("a fault on the line", () => {
  async function behindLink(context) {
    const url = await freshPostgres(context);
    const direct = await opened(url);
    const link = await faultyLink(url);
    return { link, direct, store: await opened(withParameters(link.url, { timeout: 2 })) };
  }
  const once = (fault) => {
    const faults = [fault];
    return () => faults.pop();
  };

  test.for([
    ["onRequest", "cut"],
    ["onReply", "cut"],
    ["onReply", "drop"],
  ])("%s, %s: the append is acknowledged, and stored once", async ([hook, fault], context) => {
    const { link, direct, store } = await behindLink(context);
    link[hook] = once(fault);
    await store.append("a", 0, [event(0), event(1)], none);
    expect(link[hook]()).toBeUndefined();
    expect(await direct.read("a")).toEqual([event(0), event(1)]);
  });

  test("an append that is sent again does not take a rival's event for its own", async (context) => {
    const { link, direct, store } = await behindLink(context);
    await direct.append("a", 0, [event(0, '"rival"')], none);
    link.onReply = once("cut");
    await expect(store.append("a", 0, [event(0)], none)).rejects.toThrow(ConflictError);
  });

  test("a call that does not reach the store is not acknowledged, and the trial goes on later", async (context) => {
    const { link, direct, store } = await behindLink(context);
    const { trial } = await given("um-triage", { engine: new Engine(store) });
    link.onRequest = () => "drop";
    await expect(trial.call("p2p.list")).rejects.toThrow(
      /^Cannot reach the store .*:\*\*\*@.*does not answer\.$/,
    );
    await expect(store.read("a")).rejects.toThrow(UnreachableError);
    link.onRequest = () => {};
    await expect.poll(() => store.read("a"), { timeout: 10_000 }).toEqual([]);
    await trial.call("p2p.list");
    expect((await new Engine(direct).replay(trial.id)).calls).toHaveLength(1);
  });
});

test("a store that cannot be opened says why, and never shows the password", async (context) => {
  const url = await freshPostgres(context);
  const silent = await faultyLink(url);
  silent.onRequest = () => "drop";
  const wrong = (base) => base.replace(/(:[^:@/]*)?@/, ":hunter2@");
  for (const [location, cause] of [
    [wrong(url), /password authentication failed/],
    [withParameters(wrong(silent.url), { timeout: 1 }), /does not answer/],
    [url.replace(/(:[^:@/]*)?@/, ":1/hunter2@"), /percent-encode/],
    [withParameters(wrong(url), { schema: 'a"b' }), /The schema of/],
    [withParameters(wrong(url), { timeout: "soon" }), /The timeout of/],
  ]) {
    const { message } = await openStore(location).catch((error) => error);
    expect(message).toMatch(cause);
    expect(message).not.toContain("hunter2");
  }
  for (const args of [["--json", "--store", wrong(url)], [`--stor=${wrong(url)}`], [wrong(url)]]) {
    const { code, stdout, stderr } = await caselog(scratch(), "trials", ...args);
    expect({ code, stdout }).toEqual({ code: 2, stdout: "" });
    expect(stderr).toContain(":***@");
    expect(stderr).not.toContain("hunter2");
  }
});

test("two servers that race to finalize a case leave one determination, 200 times out of 200", async (context) => {
  const url = await freshPostgres(context);
  const engine = new Engine(await opened(url));
  const servers = await Promise.all([1, 2].map(() => serving(scratch(), "--store", url)));
  const payer = await given("um-nurse-review", { engine });
  await payer.accepts("review.submit_nurse_case_recommendation", {
    recommendation: "approve",
    reviewer_id: "RN-1",
  });
  const args = { case_id: payer.case_id, decision: "approved" };
  const wins = [0, 0];
  for (let round = 0; round < 200; round++) {
    const trial = await engine.fork(payer.trial);
    const { token } = await seatFor(engine, trial);
    const answers = await Promise.all(
      servers.map((at) => callOverHttp(at.url, token, "determination__finalize", args)),
    );
    const log = await engine.replay(trial.id);
    const [first, second] = log.calls.slice(-2);
    expect(answers.filter(({ ok }) => ok)).toHaveLength(1);
    expect([first.events.length > 0, second.events.length]).toEqual([true, 0]);
    expect(log.events.filter(({ type }) => type === "CaseDetermined")).toHaveLength(1);
    wins[answers.findIndex(({ ok }) => ok)] += 1;
  }
  expect(Math.min(...wins), "each server wins some, or it was no race").toBeGreaterThan(0);
}, 240_000);

test("a run goes from PostgreSQL to SQLite and back with its digests, and can be queried and watched", async (context) => {
  const [source, target, cwd] = [await freshPostgres(context), await freshPostgres(context), scratch()];
  const engine = new Engine(await opened(source));
  const { trials } = await runSuite(engine, { agent: reference, suite: "starter", count: 2, name: "r" });
  await json(cwd, "export", "r", "--out", "a.jsonl", "--store", source);
  await json(cwd, "import", "a.jsonl");
  await json(cwd, "export", "r", "--out", "b.jsonl");
  await json(cwd, "import", "b.jsonl", "--store", target);
  const where = ["--where", `task=${trials[1].task}`, "--select", "trial,passed"];
  expect(await json(cwd, "query", "r", ...where, "--store", target)).toEqual([
    { trial: trials[1].id, passed: true },
  ]);
  const moved = new Engine(await opened(target));
  for (const { id, digest } of trials) expect((await moved.replay(id)).digest).toBe(digest);

  const { controlUrl, controlToken, close } = await serve(new Engine(await opened(source)));
  onTestFinished(close);
  const headers = { authorization: `Bearer ${controlToken}` };
  const viewed = async (path) => (await fetch(`${controlUrl}/${path}`, { headers })).json();
  const { trial } = await given("um-triage", { engine });
  const shown = async () => JSON.stringify(await viewed(`viewer/trial?id=${trial.id}`));
  expect(await shown()).not.toContain("p2p.list");
  await trial.call("p2p.list");
  await expect.poll(shown, { timeout: 10_000 }).toContain("p2p.list");
  expect(await viewed("viewer/runs")).toMatchObject({ runs: [{ name: "r", trials: 2 }], loose: 1 });
  expect(await viewed("viewer/run?name=a%00")).toEqual({ error: expect.stringMatching(/^There is no run/) });
});
