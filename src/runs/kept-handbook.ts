// The store keeps a handbook of the user's own, so that a fork has it after its folder has changed or gone.

import { z } from "zod";
import type { BasePolicy } from "../domain/policy/policy.js";
import { mapLeaves } from "../domain/policy/tree.js";
import type { Engine } from "../engine/engine.js";
import { offerOf } from "../engine/own-suite.js";
import type { TrialLog } from "../engine/trial-log.js";
import { Catalog, type EventOf, eventType } from "../events/catalog.js";
import { ConflictError, InputError } from "../events/errors.js";
import { Journal } from "../events/journal.js";
import { canonicalJson } from "../events/json.js";
import type { EventStore } from "../events/store.js";
import type { Conditions } from "../notes/settings.js";
import { loadLibrary } from "../suites/built-in.js";
import { keysIn } from "../suites/kinds.js";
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

/** What a policy decides, without its wording. */
const rulesOf = ({ service, add_on, criteria }: BasePolicy) =>
  canonicalJson({
    service: [service.code, service.max_units],
    add_on: add_on ? [add_on.code, add_on.covered] : null,
    criteria: mapLeaves(criteria, ({ text, ...rule }) => rule),
  });

/** Today's built-in handbook serves an earlier trial, unless it would lead an agent away from that trial's answer key. */
export function assertPoliciesStand({ world, setup, suite, opening }: TrialLog): void {
  const folders = keysIn(setup.all, suite).flatMap((key) => key.pages().flatMap((page) => page.split("/")));
  for (const event of world.events) {
    if (event.type !== "PolicyWritten" || !folders.includes(event.data.policy.id)) continue;
    const { policy } = event.data;
    const today = loadLibrary().policies.find(({ id }) => id === policy.id);
    if (!today || rulesOf(today) !== rulesOf(policy))
      throw new InputError(
        `Policy ${policy.id} has changed since the trial, so today's handbook does not match task ${opening.task}. Give --handbook a folder that \`caselog handbook\` wrote with the earlier version.`,
      );
  }
}

/** A trial's own handbook as it was, or today's built-in one. `ablation` is in place of the trial's. */
export async function handbookAsBefore(
  store: EventStore,
  log: TrialLog,
  before: Conditions["handbook"],
  ablation = before.ablation,
): Promise<Handbook> {
  if (!before.own) {
    assertPoliciesStand(log);
    return chooseHandbook({ ablation });
  }
  const [event] = await journalOf(store, before.version).read();
  const pages = event && new Map(event.data.pages.map(({ path, text }) => [path, text]));
  const same = chooseHandbook({ ablation: before.ablation, pages });
  if (same.version === before.version)
    return ablation === before.ablation ? same : chooseHandbook({ ablation, pages });
  throw new InputError(
    "The trial had a handbook of its own, which this store does not hold. Give its folder with --handbook. For one from seed files, `caselog handbook --seeds DIR --out FOLDER` writes it.",
  );
}

/** The pages that a trial's agent is to have. */
export async function handbookOf(engine: Engine, trial: string): Promise<ReadonlyMap<string, string>> {
  const before = await conditionsOf(engine, trial);
  if (before === "lost")
    throw new InputError(`The run of trial ${trial} is not in this store, so its handbook is not known.`);
  const log = await engine.replay(trial);
  if (before) return (await handbookAsBefore(engine.store, log, before.handbook)).pages;
  return chooseHandbook({ suite: asSuite(offerOf(log).suite) }).pages;
}
