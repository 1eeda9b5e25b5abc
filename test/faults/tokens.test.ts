import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { afterAll, beforeAll, expect, test } from "vitest";
import { toolCall } from "../../scripts/faults/command.js";
import { serveSeat } from "../../src/gateway/seat-server.js";
import { sideOf } from "../../src/gateway/served.js";
import { seatFor } from "../../src/runs/outside-seats.js";
import { serve } from "../../src/server/serve.js";
import { memoryEngine } from "../support/given.js";
import { loadTasks } from "../support/level-one.js";

/** A route that is on neither list must refuse all but the control token. So a new one is covered as it is added. */
const AGENTS = ["/mcp", "/fhir", "/fhir/*"];
const PUBLIC = [
  "/",
  "/viewer",
  "/viewer/*",
  ...["app.js", "app.css", "icon.svg"].map((file) => `/viewer/assets/${file}`),
];

let engine, server, app, routes, mine, other, episode;

/** Starts a server, and gives its Fastify app with every route that it registered. */
async function watched(start) {
  const seen = { routes: [] };
  const watch = ({ fastify }) => {
    seen.app = fastify;
    fastify.addHook("onRoute", ({ method, url }) => {
      for (const each of [method].flat()) seen.routes.push({ method: each, url });
    });
  };
  subscribe("fastify.initialization", watch);
  const started = await start().finally(() => unsubscribe("fastify.initialization", watch));
  return { ...seen, server: started };
}

const send = (method, url, token, payload = "{}", to = app) =>
  to.inject({
    method,
    url,
    headers: {
      ...(token && { authorization: `Bearer ${token}` }),
      "content-type": "application/json",
      accept: "application/json, text/event-stream",
    },
    payload,
  });

/** The route's address for the caller's own trial, with every parameter that any route asks for. */
const addressOf = (url, { trial }) =>
  `${url.replace(/:\w+/g, url.includes("episodes") ? episode : trial).replace("*", "Patient")}?id=${trial}&a=${trial}&b=${trial}&at=0`;

async function storedEvents() {
  const streams = await engine.store.streams("");
  return Object.fromEntries(
    await Promise.all(streams.map(async (stream) => [stream, (await engine.store.read(stream)).length])),
  );
}

beforeAll(async () => {
  engine = await memoryEngine();
  const [task] = await loadTasks({ suite: "arena", seed: 5, count: 1 });
  [mine, other] = [
    await seatFor(engine, await engine.open(task)),
    await seatFor(engine, await engine.open(task)),
  ];
  ({ server, app, routes } = await watched(() => serve(engine)));
  episode = (await send("POST", "/api/episodes", server.controlToken, '{"task":"um-triage"}')).json().episode;
});
afterAll(() => server.close());

test("no side's token opens any route but the agents' own, and a refusal changes nothing", async () => {
  const closed = routes.filter(({ url }) => ![...AGENTS, ...PUBLIC].includes(url));
  expect(closed.map(({ url }) => url)).toEqual(
    expect.arrayContaining(["/api/trials/:id/log", "/api/viewer/trial", "/api/steps", "/viewer/unlock"]),
  );
  const before = await storedEvents();
  for (const { method, url } of closed)
    for (const token of ["", mine.token, mine.payer.token, server.controlToken.slice(0, -1)])
      expect((await send(method, addressOf(url, mine), token)).statusCode, `${method} ${url}`).toBe(401);
  expect(await storedEvents()).toEqual(before);

  // The same requests do reach their routes with the right token.
  for (const { method, url } of closed.filter((route) => route.url.startsWith("/api/")))
    expect([200, 400], `${method} ${url}`).toContain(
      (await send(method, addressOf(url, mine), server.controlToken)).statusCode,
    );
});

test("the public routes answer all alike, so they hold nothing of a trial's", async () => {
  for (const { method, url } of routes.filter((route) => PUBLIC.includes(route.url))) {
    expect(["GET", "HEAD"]).toContain(method);
    const { statusCode, body } = await send(method, addressOf(url, mine), mine.token);
    expect(statusCode).toBeLessThan(400);
    expect(body).toBe((await send(method, addressOf(url, other), "")).body);
    expect(body).not.toContain(server.controlToken);
  }
});

test("the agents' routes take only a trial's token, and not its id or the hash that is stored", async () => {
  const [stored] = await engine.store.streams("token-");
  for (const { method, url } of routes.filter((route) => AGENTS.includes(route.url)))
    for (const token of ["", server.controlToken, mine.trial, stored.replace("token-", "")])
      expect((await send(method, addressOf(url, mine), token)).statusCode, `${method} ${url}`).toBe(401);
});

test("a call lands on its token's trial and side, whatever else the request names", async () => {
  const before = await storedEvents();
  for (const [seat, side, foreign] of [
    [mine, "payer", "p2p.list"],
    [mine.payer, "provider", "cases.list_cases"],
  ]) {
    const query = `?trial=${other.trial}&side=${side}`;
    const response = await fetch(server.url + query, {
      method: "POST",
      headers: {
        authorization: `Bearer ${seat.token}`,
        "content-type": "application/json",
        accept: "application/json, text/event-stream",
        "mcp-session-id": other.trial,
      },
      body: toolCall(foreign, JSON.stringify({ trial: other.trial, side })),
    });
    expect(await response.text()).toContain("unknown_tool");
    await send("GET", `/fhir/Patient${query}`, seat.token);
    expect((await engine.replay(mine.trial)).calls.slice(-2).map(({ call }) => call.data.side)).toEqual([
      seat.side,
      seat.side,
    ]);
  }
  const own = `trial-${mine.trial}`;
  expect(await storedEvents()).toEqual({ ...before, [own]: before[own] + 4 });
  expect((await send("GET", "/fhir/Observation", mine.token)).statusCode).toBe(200);
  expect((await send("GET", "/fhir/Observation", mine.payer.token)).json().entry).toBeUndefined();
});

test("a fork's token does not open its parent", async () => {
  const fork = (await send("POST", `/api/trials/${other.trial}/fork`, server.controlToken)).json();
  const before = await storedEvents();
  await send("GET", "/fhir/Patient", fork.token);
  const own = `trial-${fork.trial}`;
  expect(await storedEvents()).toEqual({ ...before, [own]: before[own] + 1 });
});

test("the server of an agent program has the agents' routes alone, and takes no other's token", async () => {
  const served = sideOf(await engine.resume(mine.trial), "provider");
  const [first, second] = [await watched(() => serveSeat(served)), await serveSeat(served)];
  try {
    expect(new Set(first.routes.map(({ url }) => url))).toEqual(new Set(AGENTS));
    for (const { method, url } of first.routes)
      for (const token of ["", second.token, mine.token, server.controlToken])
        expect((await send(method, addressOf(url, mine), token, "{}", first.app)).statusCode).toBe(401);
    expect((await send("GET", "/fhir/Patient", first.server.token, "{}", first.app)).statusCode).toBe(200);
    expect((await send("GET", "/fhir/Patient", first.server.token)).statusCode).toBe(401);
  } finally {
    await Promise.all([first.server.close(), second.close()]);
  }
});
