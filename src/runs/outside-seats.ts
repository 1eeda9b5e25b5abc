import type { Side } from "../domain/trial/events.js";
import type { Engine } from "../engine/engine.js";
import type { Trial } from "../engine/trial.js";
import type { TrialLog } from "../engine/trial-log.js";
import { issueToken } from "../gateway/tokens.js";
import { isArena, nextTurn } from "../projections/turn.js";
import { briefing } from "../tasks/turns.js";

/** What an outside agent needs to work one side of a trial over HTTP. */
async function seatAt({ store }: Engine, { id, log }: Trial, side: Side) {
  const token = await issueToken(store, id, side);
  return { trial: id, task: log.opening.task, side, instruction: briefing(log, side), token };
}

/** The seat of the side that opens the trial. An arena trial has the payer's beside it. */
export async function seatFor(engine: Engine, trial: Trial) {
  const seat = await seatAt(engine, trial, trial.opening.side);
  return { ...seat, ...(isArena(trial.log.state) && { payer: await seatAt(engine, trial, "payer") }) };
}

/** One seat for each side that an agent plays, so that each can be handed on without the other's token. */
export async function seatsFor(engine: Engine, trial: Trial) {
  const { payer, ...seat } = await seatFor(engine, trial);
  return payer ? [seat, payer] : [seat];
}

/** For whoever conducts outside agents: the side to call on next, and what to tell it. */
export function turnIn(log: TrialLog) {
  const side = isArena(log.state) ? nextTurn(log)?.side : log.opening.side;
  return side ? { side, instruction: briefing(log, side) } : { side: null, instruction: null };
}
