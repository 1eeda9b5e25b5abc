import type { Side } from "../domain/trial/events.js";
import { admit } from "../engine/admit.js";
import { execute } from "../engine/execute.js";
import type { Trial } from "../engine/trial.js";
import { isJsonObject, tryParseJson } from "../events/json.js";
import type { AssistantMessage } from "../models/model.js";
import { scriptedPeople } from "../people/people.js";
import { isProse } from "../scoring/unread.js";

/** Whether a reply would say something to someone in prose. Its calls are tried on the side, and nothing is stored. */
export async function speaksProse(
  trial: Trial,
  side: Side,
  { text, calls }: AssistantMessage,
): Promise<boolean> {
  // All that an assistant writes is shown to the patient.
  if (side === "assistant" && text.trim() !== "") return true;
  const made = calls.map(({ name, arguments: written }) => ({ name, args: tryParseJson(written) }));
  if (!made.some(({ args }) => isJsonObject(args) && typeof args.message === "string")) return false;
  let { state } = trial.log;
  for (const { name, args } of made) {
    const execution = await execute(state, side, name, admit(args), scriptedPeople, trial.offer);
    if (execution.events.some((event) => isProse(event, side))) return true;
    ({ state } = execution);
  }
  return false;
}
