// The store keeps a handbook of the user's own, so that a fork has it after its folder has changed or gone.

import { z } from "zod";
import type { Engine } from "../engine/engine.js";
import { offerOf } from "../engine/own-suite.js";
import { Catalog, type EventOf, eventType } from "../events/catalog.js";
import { ConflictError, InputError } from "../events/errors.js";
import { Journal } from "../events/journal.js";
import type { EventStore } from "../events/store.js";
import type { Conditions } from "../notes/settings.js";
import { asSuite } from "../tasks/suite.js";
import { conditionsOf } from "./conditions.js";
import { chooseHandbook, type Handbook } from "./handbook.js";

const kept = eventType(
  "HandbookKept",
  ["grader"],
  z.object({ pages: z.array(z.object({ path: z.string(), text: z.string() })) }),
);
export const handbookCatalog = new Catalog<EventOf<typeof kept>>([kept]);

const journalOf = (store: EventStore, version: string) =>
  new Journal(store, handbookCatalog, `handbook-${version}`);

/** Stores its pages as they were before any ablation, once. */
export async function keepHandbook(store: EventStore, { book }: { book: Handbook }): Promise<void> {
  const journal = journalOf(store, book.version);
  if (!book.own || (await store.streams(journal.stream)).length > 0) return;
  const pages = [...book.own].map(([path, text]) => ({ path, text }));
  try {
    await journal.append([
      { ...handbookCatalog.address({ type: "HandbookKept", data: { pages } }), time: null },
    ]);
  } catch (error) {
    if (!(error instanceof ConflictError)) throw error;
  }
}

/** The handbook that a trial had, or the same one under another ablation. */
export async function handbookAsBefore(
  store: EventStore,
  before: Conditions["handbook"],
  ablation = before.ablation,
): Promise<Handbook> {
  const [event] = before.own ? await journalOf(store, before.version).read() : [];
  const pages = event && new Map(event.data.pages.map(({ path, text }) => [path, text]));
  const same = chooseHandbook({ ablation: before.ablation, pages });
  if (same.version === before.version)
    return ablation === before.ablation ? same : chooseHandbook({ ablation, pages });
  throw new InputError(
    before.own
      ? "The trial had a handbook of its own, which this store does not hold. Give its folder with --handbook. For one from seed files, `caselog handbook --seeds DIR --out FOLDER` writes it."
      : "The built-in handbook has changed since the trial, and its policies may not match the task. Give --handbook a folder that `caselog handbook` wrote, with the earlier version or with this one.",
  );
}

/** The pages that a trial's agent is to have. */
export async function handbookOf(engine: Engine, trial: string): Promise<ReadonlyMap<string, string>> {
  const before = await conditionsOf(engine, trial);
  if (before === "lost")
    throw new InputError(`The run of trial ${trial} is not in this store, so its handbook is not known.`);
  if (before) return (await handbookAsBefore(engine.store, before.handbook)).pages;
  return chooseHandbook({ suite: asSuite(offerOf(await engine.replay(trial)).suite) }).pages;
}
