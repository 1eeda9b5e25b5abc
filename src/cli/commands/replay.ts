import type { Engine } from "../../engine/engine.js";
import type { TrialLog } from "../../engine/trial-log.js";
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
    const documents = logs.map((log) =>
      view === undefined ? stateOf(log) : viewApp(log.state, view, log.opening.side),
    );
    const document = run || documents.length > 1 ? documents : documents[0];
    print(options, document, () =>
      view === undefined ? logs.map(timeline).join("\n\n") : JSON.stringify(document, null, 2),
    );
  });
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
  const trials = await verifyTrials(engine.store, ids);
  const ok = trials.every(({ status }) => status === "verified" || status === "drift");
  const faults = trials.filter((trial) => trial.status !== "verified");
  print(options, { ok, trials }, () =>
    [
      ...faults.map(
        ({ trial, status, position, reason }) => `${trial}: ${status} at position ${position}. ${reason}`,
      ),
      `${trials.length - faults.length} of ${plural(trials.length, "trial")} verified.`,
    ].join("\n"),
  );
  if (!ok) process.exitCode = 1;
}
