import { casePolicy } from "../../../domain/cases/events.js";
import type { DomainEvent } from "../../../domain/events.js";
import { publishedPolicy } from "../../../domain/policy/policy.js";
import { rule } from "../../../domain/policy/rules.js";
import { LONG_AGO } from "../../../tasks/calendar.js";
import type { Random } from "../../../tasks/random.js";
import type { Clinic } from "../../clinic/clinic.js";
import { ChartWriter } from "../../clinic/history.js";
import type { DocumentKind } from "../../clinic/seeds/fact-formats.js";
import type { SeedPolicy } from "../../clinic/seeds/library.js";
import { requirementsOf } from "../../clinic/seeds/requirements.js";
import { type Story, shownIn } from "./story.js";

export const CHART_KINDS: Record<DocumentKind, string> = {
  visit: "chart_note",
  imaging: "imaging_report",
  lab: "lab_result",
  test: "other",
  therapy: "progress_note",
  form: "other",
};

/** The payer's software knows which policy a code has. Which edition governs is the reviewer's to find. */
export const casePolicyOf = ({ id }: SeedPolicy, gold_card_eligible = false) =>
  casePolicy.parse({ id, gold_card_eligible });

/** Every policy, whether or not a case uses it, so that a wrong code is answered like a right one. */
export function publishPolicies({ builder, library }: Clinic): void {
  const events = library.policies.flatMap((seed): DomainEvent[] => {
    return [
      { type: "RequirementsPublished", data: requirementsOf(seed) },
      { type: "PolicyListed", data: { procedure_code: seed.service.code, policy: casePolicyOf(seed) } },
      { type: "PolicyWritten", data: { policy: publishedPolicy.parse(seed) } },
    ];
  });
  const rules = library.rules.map(
    (it): DomainEvent => ({ type: "RuleWritten", data: { rule: rule.parse(it) } }),
  );
  builder.add(LONG_AGO, [...events, ...rules]);
}

/** Puts a story into the patient's chart and the plan's claims. */
export function fileStory(clinic: Clinic, random: Random, story: Story): void {
  const { member, timeline, documents } = story;
  const chart = new ChartWriter(clinic, random, member);
  chart.enter(timeline);
  for (const document of documents) chart.document({ ...document, kind: CHART_KINDS[document.kind] });
  chart.file();
  const observations = [...shownIn(story.documents), ...story.claimed];
  clinic.builder.add(LONG_AGO, [
    { type: "EvidenceNoted", data: { patient_id: member.patient.id, observations } },
  ]);
}
