// The store keeps a handbook of the user's own, so that a fork has it after its folder has changed or gone.

import { z } from "zod";
import { speaksTo } from "../domain/policy/in-force.js";
import type { BasePolicy } from "../domain/policy/policy.js";
import type { Rule } from "../domain/policy/rules.js";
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

const unworded = (tree: BasePolicy["criteria"]) => mapLeaves(tree, ({ text, ...rule }) => rule);

/** What a policy decides, without its wording. */
const rulesOf = ({
  service,
  add_on,
  criteria,
  renewal,
  lines = [],
  benefit,
  site_review = false,
  dosing,
}: BasePolicy) =>
  canonicalJson({
    service: [service.code, service.max_units],
    add_on: add_on ? [add_on.code, add_on.covered] : null,
    criteria: [criteria, ...(renewal ? [renewal.criteria] : [])].map(unworded),
    lines: lines.map((line) => [
      line.code,
      line.rule,
      line.max_units,
      line.criteria ? unworded(line.criteria) : null,
    ]),
    stack: [benefit ?? null, site_review, dosing ?? null],
  });

/** What the other rules say of a policy, and to whom. */
const stackOn = (policy: BasePolicy, rules: readonly Rule[]) =>
  canonicalJson(
    rules.flatMap(({ kind, plans = [], states = [], groups = [], self_funded = [], provisions }) =>
      provisions
        .filter((it) => speaksTo(it, policy))
        .map((it) => [kind, plans, states, groups, self_funded, it]),
    ),
  );

/** Today's built-in handbook serves an earlier trial, unless it would lead an agent away from that trial's answer key. */
export function assertPoliciesStand({ world, setup, opening }: TrialLog): void {
  const ids = setup
    .ofType("PayerKeySet", "ReferralKeySet")
    .all.map(({ data }) => data.policy.number.replace(/-[^-]+$/, ""));
  const { policies, rules } = world.state.person;
  for (const policy of Object.values(policies).filter(({ id }) => ids.includes(id))) {
    const library = loadLibrary();
    const today = library.policies.find(({ id }) => id === policy.id);
    if (
      !today ||
      rulesOf(today) !== rulesOf(policy) ||
      stackOn(today, library.rules) !== stackOn(policy, rules)
    )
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
