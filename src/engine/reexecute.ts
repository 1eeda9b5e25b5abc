import type { DomainEvent } from "../domain/events.js";
import type { Timed } from "../events/journal.js";
import { canonicalJson } from "../events/json.js";
import { isUtterance, type People, scriptedPeople } from "../people/people.js";
import type { Offer } from "../tools/toolbox.js";
import { type Execution, execute } from "./execute.js";
import { offerOf } from "./own-suite.js";
import type { LoggedCall, TrialLog } from "./trial-log.js";

export interface Divergence {
  position: number;
  reason: string;
}

const facts = (events: readonly Timed<DomainEvent, string | null>[]) =>
  canonicalJson(events.map(({ type, audience, time, data }) => [type, audience, time, data]));

/** People say again what the log has them say, so no script or model is asked twice. */
function asRecorded({ events }: LoggedCall): People {
  const said = events.filter((event) => isUtterance(event));
  return { answer: (cue, state) => said.shift() ?? scriptedPeople.answer(cue, state) };
}

function differenceOf(again: Execution, { call: { data }, events }: LoggedCall): string | undefined {
  if (again.call.refused !== data.refused) return again.call.refused ?? "no refusal";
  if (facts(again.events) !== facts(events)) return "other events";
  return canonicalJson(again.call.result) === canonicalJson(data.result) ? undefined : "another result";
}

/** Runs every call again through today's deciders, and gives the first that comes out otherwise. */
export async function reexecute(log: TrialLog): Promise<Divergence | undefined> {
  const offer = offerOf(log);
  let { state } = log.at(0);
  for (const logged of log.calls) {
    const { position, data } = logged.call;
    // Arguments that passed a limit were not kept, and such a call changed nothing.
    if (data.args === undefined && data.refused && logged.events.length === 0) continue;
    const run = (task?: Offer) =>
      execute(state, data.side, data.tool, { args: data.args ?? null }, asRecorded(logged), task);
    let again = await run(offer);
    let difference = differenceOf(again, logged);
    // Version 1 took tools that the task did not offer. A later one may have added calls to its trial.
    if (difference && log.opening.engine_version === 1) {
      again = await run();
      difference = differenceOf(again, logged);
    }
    if (difference) return { position, reason: `${data.tool} now gives ${difference}` };
    state = again.state;
  }
  return undefined;
}
