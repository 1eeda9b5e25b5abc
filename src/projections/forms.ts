import { type Form, formsOf, validation } from "../domain/forms/forms.js";
import type { ProviderCase } from "../domain/provider.js";

function layout({ sections }: Form) {
  return {
    sections: sections.map(({ questions, ...section }) => ({
      ...section,
      items: [],
      question_keys: questions.map(({ key }) => key),
    })),
    questions: sections.flatMap(({ section_id, questions }) =>
      questions.map((question) => ({ ...question, type: "string", section_id })),
    ),
  };
}

const formView = (file: ProviderCase, form: Form) => ({
  id: form.id,
  case_id: file.case.id,
  title: form.title,
  required: true,
  ...layout(form),
});

const formValidation = (file: ProviderCase, form: Form) => ({
  form_id: form.id,
  title: form.title,
  ...validation([form], file.answers),
});

export const requiredForms = (file: ProviderCase) =>
  formsOf(file).map((form) => ({ ...formValidation(file, form), ...layout(form) }));

/** `form` is the one asked for, or else the first that is incomplete. */
export function formsState(file: ProviderCase, focus?: Form) {
  const forms = formsOf(file);
  const next = forms.find((form) => !validation([form], file.answers).complete) ?? forms[0];
  return {
    form: formView(file, focus ?? next),
    forms: forms.map((form) => formView(file, form)),
    validation: validation(forms, file.answers),
    form_validations: forms.map((form) => formValidation(file, form)),
  };
}
