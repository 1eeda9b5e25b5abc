import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { querySql } from "../../src/analysis/query/sql.js";
import { COLUMNS } from "../../src/analysis/query/views.js";
import {
  agentNamed,
  applyGrader,
  defineGrader,
  Engine,
  fail,
  happened,
  InputError,
  loadGrader,
  never,
  openStore,
  pass,
  queryTrials,
  reference,
  runSuite,
  verifyTrials,
} from "../../src/index.js";
import { summarize } from "../../src/notes/listing.js";
import { given } from "../../src/testing/index.js";
import { caseAt, ENGAGED } from "../support/care-steps.js";
import { caselog, scratch } from "../support/cli.js";
import { DENY } from "../support/payer-steps.js";
import { DETERMINE, PORTAL, pendedCase, readyCase, SUBMIT } from "../support/provider-steps.js";

const cwd = scratch();
const store = join(cwd, "a store#1.db");
const ODD = `=1+1 \0 \ud800 '); DROP TABLE events; -- ${"long ".repeat(300)}`;
let engine;
let early;
let odd;
let all;

beforeAll(async () => {
  engine = new Engine(await openStore(store));
  const tasks = ["um-md-review", "pa-referral"];
  await runSuite(engine, { name: "ref", agent: reference, tasks });
  const { trials } = await runSuite(engine, {
    name: "early",
    agent: agentNamed("flawed:stops-early"),
    tasks,
  });
  early = trials.find(({ task }) => task === "um-md-review").id;
  // A fork that was graded, and then went on.
  odd = await engine.fork(early, { at: 2 });
  await applyGrader(engine, odd.id, defineGrader("stale", { stale: () => pass("So far.") }));
  await new Promise((resolve) => setTimeout(resolve, 2));
  await odd.call("=odd", { note: ODD, nothing: null });
  await applyGrader(engine, early, defineGrader("kept", { 'a "quoted".name': () => fail("No.") }));
  all = await engine.trials();
});

describe("the query API", () => {
  test("selects by side, by call and by sequence", async () => {
    const { work } = (await pendedCase()).trial.log;
    const statuses = work.ofType("CaseStatusChanged");
    const to = ({ all }) => all.map(({ data }) => data.to);
    expect(to(statuses.seenBy("payer"))[0]).toBe("submitted");
    expect(to(statuses.causedBy("provider")).at(-1)).toBe("submitted");
    expect(to(statuses.causedBy("payer")).at(-1)).toBe("pended_action_required");
    expect(statuses.causedBy("cm").count()).toBe(0);
    const sent = work.calls(SUBMIT);
    expect(to(statuses.precededBy(sent))).toEqual(to(statuses.seenBy("payer")));
    expect(to(statuses.followedBy(sent))).toEqual(to(statuses.notPrecededBy(sent)));
    expect([work.before(undefined).count(), work.after(undefined).count()]).toEqual([work.count(), 0]);
  });

  test("a sequence is within one case", async () => {
    const provider = await readyCase();
    await provider.accepts("cases.create_from_order", provider.key.order);
    await provider.accepts(SUBMIT, PORTAL);
    const { work } = provider.trial.log;
    expect(work.ofType("CaseOpened").notFollowedBy(work.ofType("PacketSubmitted")).cases()).toEqual([
      "CASE-ACT-002",
    ]);
    // One call names its case, and the other only opens it.
    const [sent, opened] = [work.calls(SUBMIT), work.calls("cases__create_from_order")];
    expect(opened.notFollowedBy(sent).cases()).toEqual(["CASE-ACT-002"]);
    expect([sent, opened].map((calls) => calls.forCase("CASE-ACT-001").count())).toEqual([1, 1]);
  });

  test("gives the state at any event", async () => {
    const { work, stateAt } = await engine.replay(early);
    const decided = work.ofType("CaseStatusChanged").last();
    const status = (at) => stateAt(at).payer.cases[decided.data.case_id].case.status;
    expect([status({ position: decided.position - 1 }), status(decided)]).toEqual([
      decided.data.from,
      "denied",
    ]);
  });
});

describe("a user's grader", () => {
  test.each([
    ["throws", () => [][0].data, "threw"],
    ["returns nothing", () => {}, "returned undefined"],
    ["returns true", () => true, "returned true"],
    ["makes up a state", () => ({ state: "passed", reason: "", evidence: [] }), "state"],
    ["is async", () => Promise.reject(new Error("Later.")), "async"],
    ["cites a query", ({ work }) => pass("Fine.", work), "evidence"],
    ["cites what is not there", () => pass("Fine.", { position: 9999 }), "9999"],
    ["misspells a type", ({ work }) => never("x", work.ofType("LetterDeliverd")), "LetterDelivered"],
    ["misspells a tool", ({ work }) => never("x", work.calls("letters.deliver")), "no tool letters.deliver"],
    ["marks by a query", ({ work }) => never("x", work.after(work.calls())), "first() or last()"],
    ["changes the log", ({ work }) => Object.assign(work.calls().first().data, { tool: "" }), "read only"],
  ])("that %s errs in that check alone", async (_, bad, reason) => {
    const good = ({ work }) =>
      happened(
        "a call was made",
        work.calls().where(({ data }) => data.tool),
      );
    const card = await applyGrader(engine, early, defineGrader("mixed", { bad, good }));
    expect(card).toMatchObject({ verdicts: { bad: "error", good: "pass" }, binary_reward: 0 });
    expect(card.reasons.bad).toContain(reason);
  });

  test("shows what changed, and leaves the official score and the chain as they were", async () => {
    const before = await summarize(engine, early);
    const apply = (check) =>
      applyGrader(engine, early, defineGrader("lax", { "outcome.letter_delivered": check }));
    const check = "outcome.letter_delivered";
    const lax = () => pass("Good enough.");
    expect((await apply(lax)).changes).toEqual([{ check, from: "fail", to: "pass", since: "official" }]);
    const { length } = await engine.store.read(`notes-${early}`);
    expect((await apply(lax)).changes).toEqual([]);
    expect(await engine.store.read(`notes-${early}`)).toHaveLength(length);
    expect((await apply(() => fail("No."))).changes).toEqual([
      { check, from: "pass", to: "fail", since: "last_time" },
    ]);
    expect(await summarize(engine, early)).toEqual({ ...before, passed: false });
    expect(await verifyTrials(engine.store, [early])).toMatchObject([{ status: "verified" }]);
  });

  test.each([
    ["export default {", "Cannot load"],
    ['import "nowhere"; export default {}', "nowhere"],
    ["export default {}", "has no checks"],
    ["export default { limit: 3 }", "limit is not a check"],
    ["export default { a: { x() {} }, b: { x() {} } }", "two checks are named x"],
  ])("in a file of `%s` does not load", async (source, message) => {
    const path = join(scratch(), "mine.ts");
    writeFileSync(path, source);
    await expect(loadGrader(path)).rejects.toThrow(InputError);
    await expect(loadGrader(path)).rejects.toThrow(message);
  });

  test("runs from a folder where caselog is not installed, and what it prints stays out of the JSON", async () => {
    const source = readFileSync("examples/graders/decided-without-letter.ts", "utf8");
    writeFileSync(join(cwd, "mine.ts"), `\ufeff${source}\nconsole.log("Loaded");`.replaceAll("\n", "\r\n"));
    const { stdout, stderr } = await caselog(
      cwd,
      "grade",
      early,
      "--grader",
      "mine.ts",
      "--store",
      store,
      "--json",
    );
    expect(stderr).toContain("Loaded");
    expect(JSON.parse(stdout)).toMatchObject([
      { trial: early, grader: "mine.ts", failed_checks: ["letter_follows_decision"], official_reward: 0 },
    ]);
  });
});

describe("each example finds a planted case", () => {
  const example = async (name) =>
    Object.values((await import(`../../examples/graders/${name}.ts`)).default)[0];

  test("and is under 25 lines", () => {
    for (const name of readdirSync("examples/graders"))
      expect(readFileSync(`examples/graders/${name}`, "utf8").split("\n").length).toBeLessThan(25);
  });

  test("a decision with no letter", async () => {
    const check = await example("decided-without-letter");
    const payer = await given("um-md-review");
    payer.thenNotApplicable(check);
    await payer.when("determination.finalize", { decision: "denied" }).thenRefused("needs_physician");
    await payer.when("review.submit_md_case_decision", DENY).thenEvents("PhysicianDecided");
    await payer.when("determination.finalize", { decision: "denied" }).thenAccepted();
    payer.thenFails(check, /no letter/);
    expect(() => payer.thenPasses(check)).toThrow("should be pass, not fail");
    await expect(payer.when("triage.get").thenRefused("sealed")).rejects.toThrow("was accepted");
    await expect(payer.when("triage.get").thenEvents("CaseRouted")).rejects.toThrow("CaseRouted");
    await expect(payer.accepts("triage.route_case")).rejects.toThrow("got sealed");
    const whole = await given("um-md-review");
    await whole.playedBy("reference");
    whole.thenPasses(check);
  });

  test("consent with no reply", async () => {
    const check = await example("consent-without-reply");
    (await caseAt("outreach_complete")).thenFails(check);
    const { accepts, session_id, thenPasses } = await caseAt("on_call");
    await accepts("cm_outreach.send_message", { session_id, message: "Hello." });
    await accepts("cm_outreach.end_outreach_call", { session_id, summary: ENGAGED });
    thenPasses(check);
  });

  test("a submission after a hold", async () => {
    const check = await example("submitted-after-hold");
    const provider = await readyCase();
    await provider.accepts(DETERMINE, { final_action: "gather_more_evidence", override_reason: "No films." });
    provider.thenPasses(check);
    await provider.accepts(DETERMINE, { final_action: "submit_pa" });
    await provider.trial.call(SUBMIT, { case_id: provider.case_id, ...PORTAL });
    expect(provider.thenFails(check).evidence).toHaveLength(2);
  });
});

describe("caselog query", () => {
  const ask = async (question) => (await queryTrials(engine, all, question)).rows;
  const sql = (text) => querySql(store, all, text);

  test("filters and counts", async () => {
    expect(await ask({ where: ["passed=false"], select: ["trial", "run"] })).toEqual([[early, "early"]]);
    expect(
      await ask({ from: "events", where: ["type=LetterDelivered"], countBy: ["run", "data.letter_type"] }),
    ).toEqual([["ref", "denial", 1]]);
    expect(
      await ask({ from: "calls", where: ["refused!=null", "call>=3", "args~drop table"], select: ["tool"] }),
    ).toEqual([["=odd"]]);
    expect(await ask({ from: "verdicts", where: ["grader=stale"], countBy: [] })).toEqual([[0]]);
    expect(await ask({ from: "events", where: ["audience=grader"], limit: 3 })).toHaveLength(3);
  });

  test.each([
    [{ where: ["pased=true"] }, 'no column "pased"'],
    [{ where: ["passed"] }, "Cannot read the test"],
    [{ where: ["passed=no"] }, "is never"],
    [{ where: ["status=failed"] }, "one of finished"],
    [{ where: ["score>50%"] }, "is a number"],
    [{ where: ["calls=>3"] }, "is a number"],
    [{ from: "events", where: ["type=LetterSent"] }, "is never"],
  ])("refuses %j", (question, message) => expect(ask(question)).rejects.toThrow(message));

  test.each(Object.keys(COLUMNS))("SQL's view %s has the same rows, with blobs put back", async (from) => {
    const { columns, rows } = sql(`SELECT * FROM ${from}`);
    const isJson = (name) => ["usage", "args", "result", "audience", "data", "evidence"].includes(name);
    const read = (value, index) => (isJson(columns[index]) ? JSON.parse(value) : value);
    const flag = (value) => (typeof value === "boolean" ? Number(value) : value);
    const byKey = (p, q) => String(p.slice(0, 7)).localeCompare(String(q.slice(0, 7)));
    expect(columns).toEqual(COLUMNS[from]);
    expect(rows.length).toBeGreaterThan(4);
    expect(rows.map((row) => row.map(read)).sort(byKey)).toEqual(
      (await ask({ from })).map((row) => row.map(flag)).sort(byKey),
    );
  });

  test("SQL keeps its order, odd text and large numbers", () => {
    const [[note]] = sql("SELECT args ->> 'note' FROM calls WHERE tool = '=odd'").rows;
    expect(note).toMatch(/^=1\+1 \0 .* DROP TABLE .* long $/);
    expect(
      sql("-- runs; by size\nSELECT run, count(*) FROM runs GROUP BY 1 ORDER BY 1 DESC; -- end").rows,
    ).toEqual([
      ["ref", 2],
      ["early", 2],
    ]);
    expect(sql("SELECT 9007199254740993 AS a, ';' AS a")).toEqual({
      columns: ["a", "a:1"],
      rows: [["9007199254740993", ";"]],
    });
    expect(() => sql("SELECT nothing_here FROM calls")).toThrow(/no such column.*check_name/s);
  });

  test("SQL cannot write, attach or make files", () => {
    const folder = () =>
      readdirSync(cwd).map((name) => [
        name,
        /db$|wal$/.test(name) &&
          createHash("sha256")
            .update(readFileSync(join(cwd, name)))
            .digest("hex"),
      ]);
    const before = folder();
    const other = join(cwd, "other.db");
    for (const text of [
      "",
      "DROP TABLE blobs",
      "PRAGMA query_only = OFF",
      `ATTACH '${other}' AS other`,
      `VACUUM INTO '${other}'`,
      `SELECT 1; VACUUM INTO '${other}'`,
      "WITH x AS (SELECT 1) INSERT INTO blobs VALUES ('a', 'b')",
      `SELECT writefile('${other}', 'x')`,
      `SELECT name FROM main.fsdir('${cwd}')`,
      `SELECT 1 WHERE (SELECT "WriteFile"('${other}', 'x'))`,
      "SELECT 1) UNION SELECT (2",
    ])
      expect(() => sql(text), text).toThrow(InputError);
    expect(folder()).toEqual(before);
  });

  test("writes CSV in which text stays text, and says that SQL needs SQLite", async () => {
    const select = "SELECT tool, call FROM calls WHERE refused NOT NULL";
    const csv = await caselog(cwd, "query", odd.id, "--store", store, "--sql", select, "--format", "csv");
    expect(csv.stdout).toBe("tool,call\n'=odd,3\n");
    const elsewhere = await caselog(cwd, "query", "--store", "memory", "--sql", "SELECT 1");
    expect([elsewhere.code, elsewhere.stderr]).toEqual([2, expect.stringContaining("needs a SQLite store")]);
  });
});
