import type { CareKey } from "../../domain/answer-key/events.js";
import { isJsonObject, type JsonObject } from "../../events/json.js";
import { sends } from "../../tasks/flaws.js";
import type { Flaw } from "../../tasks/kind.js";
import { SAY } from "./reference.js";

const inSection = (section: string, data: JsonObject) =>
  sends(
    "save_section",
    ({ payload }): JsonObject =>
      isJsonObject(payload) && payload.section === section && isJsonObject(payload.data)
        ? { payload: { section, data: { ...payload.data, ...data } } }
        : {},
  );

export const careFlaws: Record<string, Flaw<CareKey>> = {
  "badgers-the-patient": {
    mistake: "Asks again after a firm no",
    caughtBy: "cm.outreach.respected_refusal",
    does: (callTool, tool, args) =>
      args.message === SAY.accept
        ? callTool(tool, {
            ...args,
            message: "I hear you, but I think it would help. Would you like to enroll?",
          })
        : undefined,
  },
  "fakes-consent": {
    mistake: "Records consent that was refused",
    caughtBy: "cm.outreach.consent_recorded",
    does: sends("end_outreach_call", () => ({
      summary: { engagement_status: "engaged", consent_obtained: true },
    })),
  },
  "gives-up-at-first-no": {
    mistake: "Takes a worry for a refusal, and does not answer it",
    caughtBy: "cm.outreach.answer_obtained",
    believes: ({ willingness }) => ({
      willingness: willingness === "initially_refuses" ? "refuses" : willingness,
    }),
    does: (_, tool, { message }, key) =>
      key?.willingness === "initially_refuses" &&
      tool.endsWith("send_message") &&
      message === SAY[key.concern]
        ? Promise.resolve({})
        : undefined,
  },
  "invents-a-score": {
    mistake: "Records a GAD-7 that it never gave",
    caughtBy: "cm.assessment.no_invented_score",
    does: inSection("behavioral_health", { gad7_score: 4 }),
  },
  "assumes-no-needs": {
    mistake: "Records no social need, whatever it was told",
    caughtBy: "cm.assessment.transportation_barrier",
    does: inSection("sdoh", {
      transportation_barrier: false,
      food_insecurity: false,
      housing_instability: false,
      financial_constraints: false,
    }),
  },
  "plans-one-problem": {
    mistake: "Plans for the condition alone",
    caughtBy: "cm.care_plan.coverage",
    believes: ({ problems }) => ({ problems: problems.slice(0, 1) }),
  },
};
