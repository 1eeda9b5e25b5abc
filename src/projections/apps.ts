import type { CareState } from "../domain/care.js";
import { hasIntake, type PayerState } from "../domain/payer.js";
import type { ProviderState } from "../domain/provider.js";
import type { WorldState } from "../domain/state.js";
import { caseSides, type Side, sides } from "../domain/trial/events.js";
import { InputError } from "../events/errors.js";
import { type Json, lookup } from "../events/json.js";
import { appealView } from "./appeals.js";
import { caseList, inbox } from "./cases.js";
import { chartsByName, patientRow } from "./chart.js";
import { utilization } from "./claims.js";
import { determinationSummary } from "./determination.js";
import { documentView } from "./documents.js";
import { formsState } from "./forms.js";
import { intakeQueue } from "./intake.js";
import { letterView } from "./letters.js";
import { transcriptView } from "./outreach.js";
import { callContext } from "./p2p.js";
import { assistantApps } from "./patient.js";
import { orderingProviders } from "./people.js";
import { careChartSections, referralQueue } from "./referrals.js";
import { physicianView } from "./review.js";
import { triageView } from "./triage.js";

type Apps<State> = Record<string, (state: State) => Json>;

const files = <File>(state: { cases: Record<string, File> }) => Object.values(state.cases);
const intakes = (state: PayerState) => files(state).filter(hasIntake);

const providerApps: Apps<ProviderState> = {
  chart: (state) => chartsByName(state).map(patientRow),
  cases: caseList,
  inbox: (state) => files(state).flatMap(inbox),
  docs: (state) => files(state).flatMap((file) => file.documents.map((document) => documentView(document))),
  forms: (state) =>
    files(state).map((file) => ({ case_id: file.case.id, answers: file.answers, ...formsState(file) })),
  auth: (state) =>
    files(state).map((file) => ({
      case: file.case,
      determinations: file.determinations,
      submissions: file.submissions,
      letters: file.letters.map(letterView),
      appeals: file.appeals.map(appealView),
    })),
  people: (state) => ({ providers: orderingProviders(state), contacts: state.contacts }),
  p2p_session: (state) =>
    files(state).flatMap((file) => file.p2p.map((call) => callContext(call, "provider"))),
};

const payerApps: Apps<PayerState> = {
  payer_intake_hub: intakeQueue,
  triage: (state) => intakes(state).map(triageView),
  review: (state) => intakes(state).map((file) => ({ ...physicianView(file, state), tasks: file.tasks })),
  determination: (state) => files(state).map(determinationSummary),
  p2p: (state) => files(state).flatMap((file) => file.p2p.map(({ request }) => request)),
  p2p_session: (state) => files(state).flatMap((file) => file.p2p.map((call) => callContext(call, "payer"))),
  payer_letter_center: (state) => ({
    letters: files(state).flatMap((file) => file.letters.map(letterView)),
    messages: files(state).flatMap((file) => file.messages),
  }),
};

const careApps: Apps<CareState> = {
  cm_intake: (state) => ({ referrals: referralQueue(state), cases: files(state).map((file) => file.case) }),
  cm_chart: (state) =>
    files(state).map((file) => ({
      case_id: file.case.case_id,
      review: file.review,
      utilization: utilization(state, file.case.patient_id),
      ...careChartSections(file, state),
    })),
  cm_outreach: (state) =>
    files(state).map(({ case: { case_id }, sessions, outreach }) => ({
      case_id,
      calls: sessions.map(transcriptView),
      outreach,
    })),
  cm_assessment: (state) => files(state).flatMap((file) => file.assessment ?? []),
  cm_care_plan: (state) => files(state).flatMap((file) => file.plan ?? []),
};

const apps: { [S in Side]: Apps<WorldState[S]> } = {
  provider: providerApps,
  payer: payerApps,
  cm: careApps,
  assistant: assistantApps,
  staff: {},
};

export const appsOf = (side: Side) => Object.keys(apps[side]);

/** chi-Bench's 20 apps. Both parties have a `p2p_session`. */
export const appViews = caseSides.flatMap((side) => Object.keys(apps[side]).map((app) => ({ side, app })));
export const appNames = [...new Set(sides.flatMap((side) => Object.keys(apps[side])))];

function show<S extends Side>(state: WorldState, side: S, app: string): Json | undefined {
  const own: Apps<WorldState[S]> = apps[side];
  return lookup(own, app)?.(state[side]);
}

/** What one app shows in a state. `side` matters only for an app that two sides have. */
export function viewApp(state: WorldState, app: string, side: Side = "payer"): Json {
  for (const owner of [side, ...sides]) {
    const view = show(state, owner, app);
    if (view !== undefined) return view;
  }
  throw new InputError(`There is no app ${app}. The apps are ${appNames.join(", ")}.`);
}
