import { chartDocument } from "../../../domain/chart/events.js";
import { type Contact, contact, type Practitioner, practitioner } from "../../../domain/directory/events.js";
import type { DomainEvent } from "../../../domain/events.js";
import { lookup } from "../../../events/json.js";
import { WorldBuilder } from "../../../tasks/world-builder.js";
import type { Importer, RecoveredWorld } from "../importer.js";
import { payerImporter } from "../payer/importer.js";
import { RecordedChart } from "../recorded-chart.js";
import { isMinted, shownBy, textOf, USUAL_START } from "../shown.js";
import type { RecordedTrial } from "../trial-folders.js";
import { requirementsSeen } from "./requirements.js";

function recover(trials: readonly RecordedTrial[]): (task: string) => RecoveredWorld {
  const charts = new RecordedChart();
  const practitioners = new Map<string, Practitioner>();
  const contacts = new Map<string, Contact>();
  const named = new Set<string>();
  /** Chart documents known only because the original took them into a bundle, with their patient. */
  const bundled = new Map<string, string>();
  for (const { recording } of trials) {
    let patientId = "";
    for (const call of recording.calls) {
      for (const shown of shownBy(call)) {
        charts.see(shown);
        const clinician = "specialty" in shown ? practitioner.safeParse(shown).data : undefined;
        const listed = "escalation_role" in shown ? contact.safeParse(shown).data : undefined;
        if (clinician) practitioners.set(clinician.id, clinician);
        if (listed) contacts.set(listed.id, listed);
      }
      const { args = {}, tool, outcome } = call;
      if (outcome.kind === "refused") continue;
      if (tool === "cases.create_from_order") {
        patientId = String(args.patient_id);
        named.add(String(args.ordering_practitioner_id));
      }
      // An unknown patient has no orders to list, and that is no error.
      if (textOf(args.patient_id) && !/search|list/.test(tool ?? "")) charts.expect(String(args.patient_id));
      if (outcome.kind === "ok" && Array.isArray(args.document_ids))
        for (const id of args.document_ids) if (!isMinted(id)) bundled.set(String(id), patientId);
    }
  }
  const unseenDocuments = [...bundled].filter(([id]) => !charts.entries.has(id));
  const builder = new WorldBuilder();
  builder.add(USUAL_START, [
    ...charts.events(),
    ...unseenDocuments.map(
      ([id, patient_id]): DomainEvent => ({
        type: "DocumentFiled",
        data: chartDocument.parse({
          id,
          patient_id,
          kind: "other",
          title: id,
          content: "",
          created_at: USUAL_START,
        }),
      }),
    ),
    ...[...named]
      .filter((id) => !practitioners.has(id))
      .map((id) => practitioner.parse({ id, name: "", role: "unlisted" }))
      .concat([...practitioners.values()])
      .map((data): DomainEvent => ({ type: "PractitionerListed", data })),
    ...[...contacts.values()].map((data): DomainEvent => ({ type: "ContactListed", data })),
    { type: "CastSet", data: { payer: "nobody", provider: "agent", calls_before_denial: false } },
  ]);
  const world = builder.build();

  return (task) => {
    const calls = trials.filter((trial) => trial.task === task).flatMap(({ recording }) => recording.calls);
    const { requirements, formsSeen } = requirementsSeen(calls);
    const mentioned = JSON.stringify(calls.map(({ args }) => args));
    const gaps = [
      ...(formsSeen ? [] : ["the payer's questionnaire was never seen; none stands in"]),
      ...charts.unseen
        .filter((id) => mentioned.includes(id))
        .map((id) => `patient ${id} was never seen; a nameless one stands in`),
      ...unseenDocuments
        .filter(([id]) => mentioned.includes(id))
        .map(([id]) => `document ${id} was never seen; an empty one stands in`),
    ];
    return {
      world,
      setup: [{ type: "RequirementsPublished", data: requirements }],
      unrecovered: new Map([[task, gaps.map((gap) => `${task}: ${gap}`)]]),
    };
  };
}

export const providerImporter: Importer = {
  side: "provider",
  recover,
  answer: payerImporter.answer,
  statusIn: payerImporter.statusIn,
  mend: ({ tool, recorded }) =>
    tool === "auth.request_peer_to_peer" && recorded.outcome.kind === "refused"
      ? "provider_requests_p2p"
      : undefined,
  caseOf: ({ case_id }) => textOf(case_id),
  flow: [
    ["chart", "people"],
    ["cases", "forms", "docs", "auth", "inbox", "p2p_session"],
  ],
  statusOf: ({ provider }, caseId) => lookup(provider.cases, caseId)?.case.status,
};
