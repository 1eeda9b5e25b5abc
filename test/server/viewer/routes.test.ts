import { afterAll, beforeAll, expect, test } from "vitest";
import { evolve } from "../../../src/domain/state.js";
import { agentNamed, reference, runSuite } from "../../../src/index.js";
import { Run } from "../../../src/notes/run-log.js";
import { seatFor } from "../../../src/runs/outside-seats.js";
import { serve } from "../../../src/server/serve.js";
import { momentOf } from "../../../src/server/viewer/moment.js";
import { playbacksOf } from "../../../src/server/viewer/playback.js";
import { general } from "../../../src/server/viewer/screens/layouts.js";
import { screensFor } from "../../../src/server/viewer/screens/screens.js";
import { stepOf } from "../../../src/server/viewer/step.js";
import { given, memoryEngine } from "../../support/given.js";

let engine, server, trials;

const ask = (route, token = server.controlToken, headers = {}) =>
  fetch(`${server.controlUrl}/viewer/${route}`, {
    headers: { authorization: `Bearer ${token}`, ...headers },
  });
const answer = async (route) => (await ask(route)).json();

beforeAll(async () => {
  engine = await memoryEngine();
  server = await serve(engine);
  ({ trials } = await runSuite(engine, { agent: reference, suite: "starter", name: "right" }));
});
afterAll(() => server.close());

test("every app can be drawn at every event, from the state that replay gives", async () => {
  for (const { id } of trials.filter(({ task }) => ["um-p2p", "pa-referral"].includes(task))) {
    const playback = await playbacksOf(engine)(id);
    const { events, world } = playback.log;
    let state = world.state;
    for (const event of events) {
      const at = event.position;
      state = evolve(state, [event]);
      expect(playback.stateBefore(at + 1)).toEqual(state);
      for (const { tab } of screensFor(playback.log))
        expect(momentOf(playback, { at, app: tab.id }).app).toEqual(tab);
      const seen = stepOf(playback, at, "provider").events;
      expect(seen.filter(({ audience }) => !audience.includes("provider"))).toEqual([]);
    }
  }
});

test("no route answers without the control token", async () => {
  const [{ id }] = trials;
  const { token } = await seatFor(engine, await engine.attach(id));
  const key = new URL(server.viewerUrl).hash.replace("#key=", "");
  for (const route of ["runs", "run", "rivals", "trial", "moment", "step", "messages", "diff"]) {
    const statuses = [];
    for (const sent of ["", token, key, server.controlToken])
      statuses.push((await ask(`${route}?id=${id}&a=${id}&b=${id}&at=0&name=right`, sent)).status);
    expect(statuses, route).toEqual([401, 401, 401, 200]);
  }
});

test("the printed link holds no token, and its key is traded once", async () => {
  expect(server.viewerUrl).not.toContain(server.controlToken);
  const trade = (key) =>
    fetch(new URL("/viewer/unlock", server.url), {
      method: "POST",
      headers: { authorization: `Bearer ${key}` },
    });
  const key = new URL(server.viewerUrl).hash.replace("#key=", "");
  expect((await trade("once_wrong")).status).toBe(401);
  expect(await (await trade(key)).json()).toEqual({ token: server.controlToken });
  expect((await trade(key)).status).toBe(401);
});

test.each([
  ["at=9999", "has no event 9999"],
  ["at=-1", "at"],
  ["at=0&app=constructor", "There is no app constructor"],
  ["at=0&as=provider&app=hidden.answer_key", "There is no app hidden.answer_key in this view"],
  ["at=0&as=grader", "has no side grader"],
])("a moment with %s is refused, with the cause", async (query, cause) => {
  const response = await ask(`moment?id=${trials[0].id}&${query}`);
  expect([response.status, (await response.json()).error]).toEqual([400, expect.stringContaining(cause)]);
});

test("an open trial is graded as it stands, stores nothing, and is sent again only once it has changed", async () => {
  const desk = await given("um-triage", { engine });
  const streams = await engine.store.streams("");
  const first = await ask(`trial?id=${desk.trial.id}`);
  expect((await first.json()).card).toMatchObject({ basis: "provisional", passed: false });
  const again = () =>
    ask(`trial?id=${desk.trial.id}`, undefined, { "if-none-match": first.headers.get("etag") });
  expect((await again()).status).toBe(304);
  await desk.accepts("triage.get");
  expect((await (await again()).json()).entries.at(-1)).toMatchObject({ name: "triage.get", call: 1 });
  expect(await engine.store.streams("")).toEqual(streams);
});

test("a trial that cannot be read is listed as such, and hides no other", async () => {
  const run = await Run.start(engine.store, "torn", {});
  for (const id of ["GONE", trials[0].id]) await run.add(id);
  expect((await answer("run?name=torn")).trials.map(({ status }) => status)).toEqual([
    "unreadable",
    "finished",
  ]);
});

test("a failed check's evidence leads to the turn of the chat that it is about", async () => {
  const agent = agentNamed("flawed:misreports-the-time");
  const { trials } = await runSuite(engine, { agent, suite: "patient", count: 8, name: "chats" });
  const { id } = trials.find(({ passed }) => !passed);
  const { card, entries } = await answer(`trial?id=${id}`);
  const [cited] = card.checks.find(({ name }) => name === "patient.no_invented_action").evidence;
  const { blocks } = await answer(`moment?id=${id}&at=${entries.length - 1}`);
  const marked = blocks[0].turns.filter(({ positions }) => positions.includes(cited));
  expect(marked.map(({ text }) => text)).toEqual([(await engine.replay(id)).events[cited].data.message]);
});

test("a record of an unknown shape is drawn as fields, queues and forms", () => {
  const drawn = general("Record", {
    sla_hours: 0,
    done: false,
    note: null,
    lines: [{ code: "A" }],
    owner: { npi: "1" },
  });
  expect(drawn).toMatchObject({
    fields: [
      { label: "SLA hours", value: "0" },
      { label: "Done", value: "No" },
    ],
    blank: ["Note"],
    parts: [
      { layout: "queue", columns: ["Code"], rows: [{ cells: ["A"] }] },
      { layout: "form", title: "Owner", fields: [{ label: "NPI", value: "1" }] },
    ],
  });
});
