import type { Engine } from "../engine/engine.js";
import type { Trial } from "../engine/trial.js";
import { issueToken } from "../gateway/tokens.js";

/** What an outside agent needs to work a trial over HTTP. */
export async function seatFor(engine: Engine, { id, opening: { task, side, instruction } }: Trial) {
  return { trial: id, task, side, instruction, token: await issueToken(engine.store, id, side) };
}
