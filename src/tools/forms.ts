import { maybeText } from "../domain/fields.js";
import { formsMeant, saveAnswers, withUsualKeys } from "../domain/forms/decide.js";
import { type Answers, answers } from "../domain/forms/events.js";
import { questionsOf } from "../domain/forms/forms.js";
import { findFolder, type ProviderState } from "../domain/provider.js";
import { Refusal } from "../domain/refusal.js";
import { onPart } from "../domain/step.js";
import { lookup } from "../events/json.js";
import { formsState, requiredForms } from "../projections/forms.js";
import { ofCase, providerTool } from "./provider.js";

const ofForm = ofCase.extend({ form_id: maybeText.describe("Leave out for all of the case's forms.") });

function findForms(
  state: ProviderState,
  args: { case_id: string; form_id: string | null; answers?: Answers },
) {
  const folder = findFolder(state, args);
  if (folder instanceof Refusal) return folder;
  const forms = formsMeant(folder, args.form_id, args.answers ?? {});
  return forms instanceof Refusal ? forms : { folder, forms };
}

export const formTools = [
  providerTool({
    name: "forms.list_required_forms",
    description:
      "List a case's forms, with each question's key and label, and which required ones are still unanswered.",
    input: ofCase.extend({ channel: maybeText.describe("Only echoed back.") }),
    find: findFolder,
    view: (folder, { channel }) => ({ items: requiredForms(folder).map((form) => ({ ...form, channel })) }),
  }),
  providerTool({
    name: "forms.save_form_response",
    description:
      "Save answers to a case's forms. They add to earlier ones, and an empty string clears one. A key that no form has is dropped and named in unknown_keys. Works until the case is submitted, and again while it is pended.",
    input: ofForm.extend({ answers: answers.describe("Question key to answer. Every answer is a string.") }),
    find: findForms,
    decide: onPart("folder", saveAnswers),
    view({ folder, forms }, args) {
      const keys = forms.flatMap(questionsOf).map(({ key }) => key);
      const saved = folder.responses.slice(-forms.length);
      return {
        ...formsState(folder, forms[0]),
        answers: Object.fromEntries(keys.map((key) => [key, lookup(folder.answers, key) || null])),
        saved_response: saved.length === 1 ? (saved[0] ?? null) : null,
        saved_responses: saved,
        unknown_keys: Object.keys(withUsualKeys(args.answers)).filter((key) => !keys.includes(key)),
      };
    },
  }),
  providerTool({
    name: "forms.validate_form",
    description:
      "Check which required questions of a case's forms are unanswered. It does not check that the answers are true.",
    input: ofForm,
    find: findForms,
    view: ({ folder, forms }, { form_id }) => formsState(folder, form_id ? forms[0] : undefined),
  }),
];
