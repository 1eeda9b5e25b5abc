import { execFile, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { appendFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import { promisify } from "node:util";
import pg from "pg";
import { inject, onTestFinished } from "vitest";
import { CLUSTERS, POSTGRES_SCRIPT as SCRIPT } from "./scratch-root.js";

const script = async (...args) => (await promisify(execFile)(SCRIPT, args)).stdout.trim().split("\n");

const installed = spawnSync(SCRIPT, ["find"]).status === 0;
if (!installed && process.env.CASELOG_REQUIRE_DATA)
  throw new Error("PostgreSQL must be installed: this run may skip nothing.");

/** A cluster for the caller alone, until all tests end. */
export async function ownCluster(context) {
  context.skip(!installed, "install PostgreSQL's server, so that initdb is there (docs/many-machines.md)");
  const [folder, url] = await script("start");
  appendFileSync(join(inject("scratchRoot"), CLUSTERS), `${folder}\n`);
  return { url, crash: () => script("crash", folder) };
}

let server = process.env.CASELOG_TEST_POSTGRES;

export function withParameters(url, parameters) {
  const changed = new URL(url);
  for (const [name, value] of Object.entries(parameters)) changed.searchParams.set(name, value);
  return changed.href;
}

/** The URL of an empty store: a new schema on the server that CASELOG_TEST_POSTGRES names, or else on our own. */
export async function freshPostgres(context) {
  server ||= (await ownCluster(context)).url;
  const schema = `test_${randomBytes(6).toString("hex")}`;
  if (process.env.CASELOG_TEST_POSTGRES)
    onTestFinished(() => sql(server, `DROP SCHEMA IF EXISTS ${schema}, ${schema}_queue CASCADE`));
  return withParameters(server, { schema });
}

/** Runs a statement in a store's schema, as someone with psql would. */
export async function sql(url, text) {
  const schema = new URL(url).searchParams.get("schema") ?? "caselog";
  const client = new pg.Client({ connectionString: url, options: `-c search_path=${schema}` });
  await client.connect();
  try {
    return (await client.query(text)).rows;
  } finally {
    await client.end();
  }
}

/** A way to the server that a test can break. `onRequest` and `onReply` may say to "drop" bytes or "cut" the line. */
export async function faultyLink(url) {
  const target = new URL(url);
  const [host, port] = [target.hostname, Number(target.port || 5432)];
  const sockets = [];
  const link = { url, onRequest: () => {}, onReply: () => {} };
  const relay = createServer((client) => {
    const upstream = connect(port, host);
    sockets.push(client, upstream);
    for (const [from, to, hook] of [
      [client, upstream, "onRequest"],
      [upstream, client, "onReply"],
    ])
      from
        .on("error", () => {})
        .on("close", () => to.destroy())
        .on("data", (bytes) => {
          const fault = link[hook](bytes);
          if (fault === "cut") from.destroy();
          else if (fault !== "drop") to.write(bytes);
        });
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => {
    relay.close();
    for (const socket of sockets) socket.destroy();
  });
  target.host = `127.0.0.1:${relay.address().port}`;
  link.url = target.href;
  return link;
}
