// Who may learn of what. It is written out, and not worked out from audiences, so that a wrong address shows.
import assert from "node:assert/strict";
import { sides } from "../../src/domain/trial/events.js";

const each = (names, value) => Object.fromEntries(names.split(/\s+/).map((name) => [name, value]));
const PARTIES = ["provider", "payer"];

/** The only events that more than one side may hear. */
const SHARED = {
  ...each(
    `CaseStatusChanged AuthorizationIssued InformationRequested LetterDelivered PacketSubmitted PendAnswered
    AppealFiled AppealDecided PeerToPeerRequested SlotsOffered OfferAnswered SlotSelected CallScheduled TurnSpoken
    ProviderHungUp PeerToPeerCompleted FileWritten`,
    PARTIES,
  ),
  ...each("DocumentFiled ObservationRecorded MedicationRecorded", ["provider", "cm"]),
  ...each("InsuranceUpdated ContactUpdated", ["assistant", "provider", "cm"]),
};

/** A pend or a call brings a late record into the chart, which care management also reads. */
const WITH_CHART = [...PARTIES, "cm"];
const sharing = (args) => (typeof args?.path === "string" && args.path.includes("/shared/") ? PARTIES : []);

/** The only calls that another side may notice, and who. */
const NOTICED = {
  ...each(
    `auth.submit_authorization auth.respond_to_pend auth.file_appeal auth.file_external_appeal
    auth.respond_to_peer_to_peer p2p_session.send_turn p2p_session.submit_summary p2p.offer_slots p2p.schedule
    p2p.record_outcome triage.set_disposition triage.route_case determination.finalize payer_letter_center.deliver`,
    () => PARTIES,
  ),
  "auth.request_peer_to_peer": () => WITH_CHART,
  "review.submit_nurse_case_recommendation": (args) =>
    args?.recommendation === "request_info" ? WITH_CHART : [],
  "review.submit_md_case_decision": (args) =>
    ["request_info", "p2p_review"].includes(args?.decision) ? WITH_CHART : [],
  "workspace.write_file": sharing,
  ...each("fhir.create_observation fhir.create_medication_request fhir.request fhir.command", () => [
    "provider",
    "cm",
  ]),
  ...each("profile.update_insurance profile.update_contact_info", () => ["provider", "cm"]),
};

export const mayNotice = (observer, { side, tool, args }) =>
  observer === side || (Object.hasOwn(NOTICED, tool) && NOTICED[tool](args).includes(observer));

export function holdAddresses(call, events, before, after) {
  for (const { type, audience } of events) {
    const hearers = sides.filter((side) => audience.includes(side));
    assert.ok(
      hearers.length < 2 || hearers.every((side) => SHARED[type]?.includes(side)),
      `Rule 3: ${type} reached ${hearers}`,
    );
  }
  for (const side of sides)
    assert.ok(
      mayNotice(side, call) || before[side] === after[side],
      `Rule 3: ${call.tool} changed the state of the ${side}`,
    );
}

const SECRET = "Kept to myself";

/** The task with no answer key, and with clinicians and members who know other things. */
export function withOtherSecrets(task, { person }) {
  const setup = [
    ...task.setup.filter(({ type }) => !type.endsWith("KeySet")),
    ...Object.values(person.briefs).map((brief) => ({
      type: "CounterpartBriefed",
      data: { ...brief, facts: brief.facts.map((fact) => ({ ...fact, statement: SECRET })) },
    })),
    ...Object.values(person.personas).map((persona) => ({
      type: "PersonaBriefed",
      data: {
        ...persona,
        answers: Object.fromEntries(Object.keys(persona.answers).map((topic) => [topic, SECRET])),
      },
    })),
  ];
  return { ...task, setup };
}

/** Whether a person chose to tell one of those things. From then on the two trials may differ. */
export const tellsSecret = (events) =>
  events.some(
    ({ type, data }) =>
      /^(Member|Counterpart)Answered$/.test(type) &&
      data.disclosed.length > 0 &&
      data.message.includes(SECRET),
  );
