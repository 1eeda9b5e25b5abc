import { hasIntake, type PayerState } from "../domain/payer.js";
import type { WorldState } from "../domain/state.js";
import { InputError } from "../events/errors.js";
import { type Json, lookup } from "../events/json.js";
import { determinationSummary } from "./determination.js";
import { intakeQueue } from "./intake.js";
import { letterView } from "./letters.js";
import { callContext } from "./p2p.js";
import { physicianDesk } from "./review.js";
import { triageDesk } from "./triage.js";

type Apps<State> = Record<string, (state: State) => Json>;

const files = (state: PayerState) => Object.values(state.cases);
const intakes = (state: PayerState) => files(state).filter(hasIntake);

const payerApps: Apps<PayerState> = {
  payer_intake_hub: intakeQueue,
  triage: (state) => intakes(state).map(triageDesk),
  review: (state) => intakes(state).map((file) => ({ ...physicianDesk(file), tasks: file.tasks })),
  determination: (state) => files(state).map(determinationSummary),
  p2p: (state) => files(state).flatMap((file) => file.p2p.map(({ request }) => request)),
  p2p_session: (state) => files(state).flatMap((file) => file.p2p.map((call) => callContext(call, "payer"))),
  payer_letter_center: (state) => ({
    letters: files(state).flatMap((file) => file.letters.map(letterView)),
    messages: files(state).flatMap((file) => file.messages),
  }),
};

export const appNames = Object.keys(payerApps);

/** What one app shows in a state. */
export function viewApp(state: WorldState, app: string): Json {
  const view = lookup(payerApps, app);
  if (!view) throw new InputError(`There is no app ${app}. The apps are ${appNames.join(", ")}.`);
  return view(state.payer);
}
