import { type CareFile, findCareFile } from "../domain/care.js";
import { createDraft, finalizePlan, savePlan } from "../domain/care-plan/decide.js";
import { planBody } from "../domain/care-plan/events.js";
import { careTool, ofCareCase } from "./care.js";

const view = (file: CareFile) => file.plan ?? {};

export const carePlanTools = [
  careTool({
    name: "cm_care_plan.create_draft",
    description:
      "Start an empty care plan, once the assessment is complete. Calling it again throws away the draft.",
    input: ofCareCase,
    find: findCareFile,
    decide: createDraft,
    view,
  }),
  careTool({
    name: "cm_care_plan.save_care_plan",
    description:
      "Save the whole plan, replacing the draft: problems, each with goals, each with interventions. Give every goal a target_date and measurable_criteria, and every intervention a due_date or a frequency.",
    input: ofCareCase.extend({ plan_data: planBody }),
    find: findCareFile,
    decide: savePlan,
    view,
  }),
  careTool({
    name: "cm_care_plan.finalize",
    description:
      "Finalize the saved plan and close the case. It cannot be undone. Every problem needs a goal, and every goal an intervention.",
    input: ofCareCase,
    find: findCareFile,
    decide: finalizePlan,
    view,
  }),
];
