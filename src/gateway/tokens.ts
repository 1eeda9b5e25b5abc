import { randomBytes, timingSafeEqual } from "node:crypto";
import { z } from "zod";
import { type Side, sides } from "../domain/trial/events.js";
import { Catalog, eventType } from "../events/catalog.js";
import { sha256 } from "../events/hash.js";
import { Journal } from "../events/journal.js";
import type { EventStore } from "../events/store.js";

const grant = z.object({ trial: z.string(), side: z.enum(sides) });
export type Grant = z.output<typeof grant>;

export const tokenCatalog = new Catalog([eventType("TokenIssued", ["grader"], grant)]);

// Only the token's hash is stored, so a copy of the store opens no trial.
const journal = (store: EventStore, token: string) =>
  new Journal(store, tokenCatalog, `token-${sha256(token)}`);

export const newToken = (kind: string) => `${kind}_${randomBytes(24).toString("base64url")}`;

export const sameToken = (sent: string, token: string) =>
  timingSafeEqual(Buffer.from(sha256(sent)), Buffer.from(sha256(token)));

/** A token for one side of one trial. It works with any server on this store, now or after a restart. */
export async function issueToken(store: EventStore, trial: string, side: Side): Promise<string> {
  const token = newToken("trial");
  await journal(store, token).note({ type: "TokenIssued", data: { trial, side } });
  return token;
}

export async function grantOf(store: EventStore, token: string): Promise<Grant | undefined> {
  return (await journal(store, token).read())[0]?.data;
}
