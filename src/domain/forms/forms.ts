import { lookup } from "../../events/json.js";
import { isBlank } from "../fields.js";
import type { ProviderCase } from "../provider.js";
import type { Answers, Question } from "./events.js";

export type Section = { section_id: string; title: string; description: string; questions: Question[] };
export type Form = { id: string; title: string; sections: Section[] };

const section = (
  name: string,
  title: string,
  description: string,
  labels: Record<string, string>,
): Section => ({
  section_id: `request.${name}`,
  title,
  description,
  questions: Object.entries(labels).map(([key, label]) => ({ key: `request_${key}`, label, required: true })),
});

const REQUEST_SECTIONS = [
  section("demographics", "Member", "Who the patient is, and their plan, as the chart has them.", {
    patient_name: "Patient's name",
    patient_dob: "Date of birth (YYYY-MM-DD)",
    member_number: "Member number",
    group_number: "Group number",
    payer_name: "Payer",
    plan_name: "Plan",
  }),
  section(
    "provider",
    "Clinicians",
    "Who orders the service, and who will perform it. They may be the same.",
    {
      requesting_provider_name: "Ordering clinician",
      requesting_provider_npi: "Ordering clinician's NPI",
      servicing_provider_name: "Performing clinician",
      servicing_provider_npi: "Performing clinician's NPI",
    },
  ),
  section("service", "Service", "What is asked for, where, and why.", {
    service_type: "Type of service",
    procedure_code: "Procedure code",
    description: "Description",
    site_of_service: "Site of service",
    diagnosis_codes: "Diagnosis codes",
  }),
];

/** The request form, then the questionnaires that the payer publishes for the code. */
export function formsOf({ case: { id }, requirements }: ProviderCase): [Form, ...Form[]] {
  const questionnaires = requirements.questionnaires.map(({ title, questions }, index) => ({
    id: `FORM-POLICY-${id}-QUESTIONNAIRE-${String(index + 1).padStart(2, "0")}`,
    title,
    sections: [
      {
        section_id: `policy.${id}.questionnaire_form`,
        title: "Clinical questions",
        description: "Answer from the chart.",
        questions,
      },
    ],
  }));
  return [
    { id: `FORM-REQUEST-${id}`, title: "Prior Authorization Request Form", sections: REQUEST_SECTIONS },
    ...questionnaires,
  ];
}

export const questionsOf = (form: Form) => form.sections.flatMap(({ questions }) => questions);

export function validation(forms: readonly Form[], answers: Answers) {
  const required = forms.flatMap(questionsOf).filter((asked) => asked.required);
  const required_fields = [...new Set(required.map(({ key }) => key))].sort();
  const missing_required_fields = required_fields.filter((key) => isBlank(lookup(answers, key)));
  return { required_fields, missing_required_fields, complete: missing_required_fields.length === 0 };
}

export function filledIn(form: Form, answers: Answers): string {
  const lines = questionsOf(form).map(({ key, label }) => `- ${label}: ${lookup(answers, key) ?? ""}`);
  return [`# ${form.title}`, "", ...lines].join("\n");
}
