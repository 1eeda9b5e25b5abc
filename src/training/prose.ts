import type { Side } from "../domain/trial/events.js";
import { Engine } from "../engine/engine.js";
import type { Trial } from "../engine/trial.js";
import { isJsonObject, tryParseJson } from "../events/json.js";
import type { EventStore } from "../events/store.js";
import { OverlayStore } from "../events/stores/overlay.js";
import type { AssistantMessage } from "../models/model.js";
import { keysOf } from "../scoring/keys.js";
import { unreadIn } from "../scoring/unread.js";
import { findTool } from "../tools/toolbox.js";

/** Whether a reply would leave words that need a reader. Its calls are tried in a fork, which is thrown away. */
export async function needsReader(
  store: EventStore,
  trial: Trial,
  side: Side,
  { text, calls }: AssistantMessage,
): Promise<boolean> {
  // All that an assistant writes is shown to the patient.
  if (side === "assistant" && text.trim() !== "") return true;
  const writes = calls
    .filter(({ name }) => findTool(side, name, trial.offer)?.writes)
    .map(({ name, arguments: written }) => ({ name, args: tryParseJson(written) ?? {} }));
  if (writes.length === 0) return false;
  const { log } = trial;
  const speaks = writes.some(({ args }) => isJsonObject(args) && typeof args.message === "string");
  if (!speaks && !keysOf(log).some(({ toRead }) => toRead)) return false;
  const fork = await new Engine(new OverlayStore(store), [log.world]).fork(trial);
  for (const { name, args } of writes) await fork.call(name, args, side);
  return unreadIn(fork.log, { all: false }).some(({ position }) => position >= log.events.length);
}
