import { lookup } from "../../events/json.js";
import type { Decision, EventFrom } from "../decision.js";
import { recordId } from "../ids.js";
import { type ProviderCase, whenSubmitted } from "../provider.js";
import { Refusal, refusalIn, refuse } from "../refusal.js";
import { step } from "../step.js";
import type { Answers } from "./events.js";
import { type Form, formsOf, questionsOf } from "./forms.js";

/** The original takes `ordering` for `requesting`, and agents use both. */
export function withUsualKeys(given: Answers): Answers {
  const usual = (key: string) => key.replace(/^request_ordering_provider_/, "request_requesting_provider_");
  return Object.fromEntries(Object.entries(given).map(([key, answer]) => [usual(key), answer]));
}

/** The named form; else those that the answers belong to; else all. */
export function formsMeant(file: ProviderCase, formId: string | null, given: Answers): Form[] | Refusal {
  const forms = formsOf(file);
  const answers = withUsualKeys(given);
  const meant = forms.filter((form) =>
    formId ? form.id === formId : questionsOf(form).some(({ key }) => Object.hasOwn(answers, key)),
  );
  if (meant.length > 0) return meant;
  return formId
    ? refuse("not_found", `There is no form ${formId}. The case has ${forms.map(({ id }) => id).join(", ")}.`)
    : forms;
}

export const saveAnswers = step({
  check: (file, { form_id, answers }) => refusalIn(formsMeant(file, form_id, answers)),
  sealed: whenSubmitted,
  decide: (
    file: ProviderCase,
    command: { answers: Answers; form_id: string | null },
    now: string,
  ): Decision<"provider"> => {
    const forms = formsMeant(file, command.form_id, command.answers);
    if (forms instanceof Refusal) return forms;
    return responses(file, forms, command.answers, now);
  },
});

export function responses(
  file: ProviderCase,
  forms: Form[],
  given: Answers,
  now: string,
): EventFrom<"provider">[] {
  const merged = { ...file.answers, ...withUsualKeys(given) };
  const case_id = file.case.id;
  return forms.map((form, index) => {
    const answered = questionsOf(form).flatMap(({ key }) => {
      const answer = lookup(merged, key);
      return answer === undefined ? [] : [[key, answer] as const];
    });
    const id = recordId("QRESP", case_id, file.responses.length + index);
    return {
      type: "FormAnswered",
      data: {
        id,
        case_id,
        questionnaire_id: form.id,
        answers: Object.fromEntries(answered),
        created_at: now,
      },
    };
  });
}
