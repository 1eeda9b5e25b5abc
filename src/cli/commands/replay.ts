import type { Engine } from "../../engine/engine.js";
import { offerOf } from "../../engine/own-suite.js";
import type { TrialLog } from "../../engine/trial-log.js";
import { InputError } from "../../events/errors.js";
import type { Json } from "../../events/json.js";
import { resolve } from "../../notes/listing.js";
import { viewApp } from "../../projections/apps.js";
import { verifyTrials } from "../../scoring/verify.js";
import type { Common } from "../options.js";
import { plural, print, table } from "../terminal.js";
import { withStoredTrials } from "../with-engine.js";

type Options = Common & { at?: number; view?: string; verify?: boolean };

export function replay(reference: string, options: Options): Promise<void> {
  return withStoredTrials(options, async (engine) => {
    const { run, trials } = await resolve(engine, reference);
    if (options.verify) return verify(engine, trials, options);
    const { at, view } = options;
    const logs: TrialLog[] = [];
    for (const id of trials) {
      const log = await engine.replay(id);
      logs.push(at === undefined ? log : log.at(at));
    }
    const documents = logs.map((log) => (view === undefined ? stateOf(log) : viewOf(log, view)));
    const document = run || documents.length > 1 ? documents : documents[0];
    print(options, document, () =>
      view === undefined ? logs.map(timeline).join("\n\n") : JSON.stringify(document, null, 2),
    );
  });
}

function viewOf(log: TrialLog, name: string): Json {
  if (log.opening.side !== "staff") return viewApp(log.state, name, log.opening.side);
  const apps = offerOf(log).suite?.apps ?? [];
  const app = apps.find((one) => one.name === name);
  if (app) return app.view(log.state.staff);
  throw new InputError(`There is no app ${name}. The suite's are ${apps.map((one) => one.name).join(", ")}.`);
}

function stateOf({ id, opening, calls, digest, state }: TrialLog) {
  return { trial: id, task: opening.task, calls: calls.length, digest, state };
}

function timeline({ id, opening, calls, digest }: TrialLog): string {
  const rows = calls.map(({ call: { position, data }, events }, index) => [
    index + 1,
    position,
    data.tool,
    data.refused
      ? `refused: ${data.refused}`
      : events
          .map((event) => (event.type === "CaseStatusChanged" ? `status ${event.data.to}` : event.type))
          .join(", "),
  ]);
  const body = rows.length > 0 ? table([["CALL", "POSITION", "TOOL", "EVENTS"], ...rows]) : "No calls.";
  return `Trial ${id} of ${opening.task}, digest ${digest.slice(0, 12)}\n${body}`;
}

async function verify(engine: Engine, ids: string[], options: Options): Promise<void> {
  const trials = await verifyTrials(engine.store, ids, engine.suites);
  const ok = trials.every(({ status }) => status === "verified" || status === "drift");
  const unverified = trials.filter((trial) => trial.status !== "verified");
  const waiting = unverified.filter(({ status }) => status === "needs_suite");
  const faults = unverified.filter(({ status }) => status !== "needs_suite");
  print(options, { ok, trials }, () =>
    [
      ...faults.map(
        ({ trial, status, position, reason }) => `${trial}: ${status} at position ${position}. ${reason}`,
      ),
      ...(waiting[0]
        ? [
            `The hash chain of ${plural(waiting.length, "trial")} is whole, and no call was executed. ${waiting[0].reason}`,
          ]
        : []),
      `${trials.length - unverified.length} of ${plural(trials.length, "trial")} verified.`,
    ].join("\n"),
  );
  if (!ok) process.exitCode = faults.some(({ status }) => status !== "drift") ? 1 : 2;
}
