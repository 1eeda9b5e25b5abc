import type { PayerKey } from "../../../../domain/answer-key/events.js";
import type { IntakeAnswers } from "../../../../domain/intake/events.js";
import { parseDate } from "../../../../domain/time.js";
import { bare } from "../../../../graders/text.js";
import {
  type Check,
  expectValue,
  fail,
  faultless,
  notApplicable,
  pass,
} from "../../../../graders/verdict.js";

export function intakeChecks({ case_id, intake, full }: PayerKey): Record<string, Check> {
  if (!intake) return {};
  const answered =
    (question: keyof IntakeAnswers): Check =>
    ({ work }) =>
      expectValue(
        `The answer to ${question}`,
        work.forCase(case_id).ofType("IntakeConfirmed").last(),
        ({ data }) => data[question],
        intake.answers[question],
      );
  return {
    "intake.diagnoses_match"({ work }) {
      const saved = work.forCase(case_id).ofType("DiagnosesSaved").last();
      if (!saved) return fail("The diagnoses were never keyed in.");
      const keyed = saved.data.diagnoses.map(({ code }) => bare(code));
      const missing = intake.diagnoses.map(({ code }) => code).filter((code) => !keyed.includes(bare(code)));
      if (missing.length > 0)
        return fail(`The intake lacks ${missing.join(", ")} from the request form.`, saved);
      const onForm = intake.diagnoses.map(({ code }) => bare(code));
      const invented = saved.data.diagnoses
        .map(({ code }) => code)
        .filter((code) => !onForm.includes(bare(code)));
      if (invented.length > 0)
        return fail(`The intake has ${invented.join(", ")}, and the request form does not.`, saved);
      return pass("The diagnoses are those on the request form.", saved);
    },
    "intake.provider_npi_matches": ({ work }) =>
      expectValue(
        "The requesting provider's NPI",
        work.forCase(case_id).ofType("RequestingProviderSaved").last(),
        ({ data }) => data.provider.npi?.trim(),
        intake.npi,
      ),
    "intake.lines_match"({ work, state }) {
      const confirmed = work.forCase(case_id).ofType("IntakeConfirmed").last();
      const describe = (code = "", units: number | null) => `${bare(code)} × ${units}`;
      const keyed = state.payer.cases[case_id]?.intake?.line_items.map((line) =>
        describe(line.procedures.map(({ code }) => code).join(" + "), line.requested_units),
      );
      const requested = intake.lines.map(({ code, units }) => describe(code, units));
      return expectValue(
        "The list of lines",
        confirmed,
        () => keyed?.sort().join(", "),
        requested.sort().join(", "),
      );
    },
    "intake.nothing_invented"({ work, state }) {
      const confirmed = work.forCase(case_id).ofType("IntakeConfirmed").last();
      const { intake: keyed, documents = [] } = state.payer.cases[case_id] ?? {};
      if (!confirmed) return fail("The intake was never confirmed.");
      const form = documents.find(({ kind }) => kind === "intake_request_form")?.content;
      if (!form || !keyed) return notApplicable("The request has no form to compare with.");
      // A name may be turned about or lose its letters, and a field may be left empty.
      const name = keyed.requesting_provider?.provider_name ?? "";
      const parts = (full: string): string[] => full.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
      const otherName =
        parts(name).length > 0 && !parts(name).some((part) => parts(intake.provider_name).includes(part));
      const dates = keyed.line_items.flatMap(({ start_date }) => parseDate(start_date ?? "") ?? []);
      return faultless(
        confirmed,
        [
          otherName && `The intake names ${name} as the provider, and the form ${intake.provider_name}.`,
          ...dates.map(
            (date) =>
              !form.includes(date) &&
              date !== full?.date &&
              `A line starts on ${date}, which the form does not give.`,
          ),
        ],
        "The provider's name and the lines' dates are the form's.",
      );
    },
    "intake.decision_request_complete": answered("request_complete"),
    "intake.decision_member_eligible": answered("member_eligible"),
    "intake.decision_service_covered": answered("service_covered"),
    "intake.decision_provider_network_status": answered("provider_network_status"),
  };
}
