import type { CareKey } from "../../../domain/answer-key/care.js";
import type { Sections } from "../../../domain/assessment/sections.js";
import { lookup } from "../../../events/json.js";
import { fillerFault } from "../../../graders/filler.js";
import { bare, mentions } from "../../../graders/text.js";
import { type Check, notApplicable } from "../../../graders/verdict.js";
import { amountsIn } from "./medicines.js";
import { assessmentOn, byMeaning, inventions, madeUpIds, nonsenseIn } from "./records.js";
import { chartOf, type Order, ordersOf } from "./sources.js";
import { notesIn } from "./vouched.js";
import { noiseIn } from "./writing.js";

/** A code's first three characters name the disease, and the rest its detail. */
const category = (code: string) => bare(code).slice(0, 3);

function uncharted({ major_diagnoses }: Sections["clinical"], charted: readonly { code: string }[]) {
  return major_diagnoses.flatMap(({ code, display }) => [
    !charted.some((known) => category(known.code) === category(code)) &&
      `Diagnosis ${code} is on neither the referral nor the chart.`,
    fillerFault(`The name of diagnosis ${code}`, display),
  ]);
}

function unprescribed({ current_medications }: Sections["medication"], charted: readonly Order[]) {
  return current_medications.map(({ name, dose }) => {
    const orders = charted.filter((order) =>
      mentions(name, /\p{L}+/u.exec(order.medication_name)?.[0] ?? order.medication_name),
    );
    if (orders.length === 0) return `${name} is not among the chart's medications.`;
    const [given, ordered] = [amountsIn(dose), orders.flatMap((order) => amountsIn(order.dose ?? ""))];
    const differs =
      given.length > 0 && ordered.length > 0 && !given.some((amount) => ordered.includes(amount));
    return differs && `${name} is listed at ${dose}, and the chart has ${orders[0]?.dose}.`;
  });
}

/** The assessment holds nothing that is made up, and no filler. */
export const groundedAssessment =
  (key: CareKey): Check =>
  (log) => {
    const record = assessmentOn(key, log);
    const assessment = lookup(log.state.cm.cases, key.case_id)?.assessment;
    if (!record || !assessment) return notApplicable("No section was saved.");
    const chart = chartOf(key, log);
    const { clinical, medication, behavioral_health: mind } = assessment;
    const entries = [...notesIn(assessment), ...(clinical?.red_flags ?? []), mind?.escalation_notes ?? ""];
    return byMeaning(
      record,
      [
        ...(clinical ? uncharted(clinical, [...key.diagnoses, ...(chart?.conditions ?? [])]) : []),
        ...(medication ? unprescribed(medication, ordersOf(key, log)) : []),
        ...madeUpIds(key, log, record),
        ...noiseIn("An entry of the assessment", entries),
      ],
      (meaning) => [...inventions(meaning), ...nonsenseIn(meaning)],
      "Every diagnosis, drug and figure is the chart's or the member's.",
    );
  };
