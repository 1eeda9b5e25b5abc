import type { DomainEvent } from "../domain/events.js";
import type { Timed } from "../events/journal.js";
import { canonicalJson } from "../events/json.js";
import { isUtterance, type People, scriptedPeople } from "../people/people.js";
import { execute } from "./execute.js";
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

/** Runs every call again through today's deciders, and gives the first that comes out otherwise. */
export async function reexecute(log: TrialLog): Promise<Divergence | undefined> {
  let { state } = log.at(0);
  for (const logged of log.calls) {
    const { position, data } = logged.call;
    const differs = (what: string) => ({ position, reason: `${data.tool} now gives ${what}` });
    // Arguments that passed a limit were not kept, and such a call changed nothing.
    if (data.args === undefined && data.refused && logged.events.length === 0) continue;
    const again = await execute(state, data.side, data.tool, { args: data.args ?? null }, asRecorded(logged));
    if (again.call.refused !== data.refused) return differs(again.call.refused ?? "no refusal");
    if (facts(again.events) !== facts(logged.events)) return differs("other events");
    if (canonicalJson(again.call.result) !== canonicalJson(data.result)) return differs("another result");
    state = again.state;
  }
  return undefined;
}
