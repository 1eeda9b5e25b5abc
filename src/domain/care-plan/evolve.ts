import { CARE_MANAGER, type CareState } from "../care.js";
import { type Evolvers, inCase } from "../evolvers.js";

export const evolveCarePlan: Evolvers<CareState, "cm"> = {
  CarePlanDrafted: inCase((file, drafted, time) => {
    file.drafts += 1;
    file.plan = {
      ...drafted,
      author_id: CARE_MANAGER,
      created_at: time,
      finalized_at: null,
      status: "draft",
      problems: [],
      escalation_conditions: [],
      follow_up_cadence_kind: null,
      follow_up_cadence_notes: "",
      follow_up_start_date: null,
    };
  }),
  CarePlanSaved: inCase((file, { plan }) => {
    if (file.plan) Object.assign(file.plan, plan);
  }),
  CarePlanFinalized: inCase(({ plan }, _, time) => {
    if (!plan) return;
    plan.status = "finalized";
    plan.finalized_at = time;
  }),
};
