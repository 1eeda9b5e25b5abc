import { CARE_MANAGER, type CareState } from "../care.js";
import { type Evolvers, inCase } from "../evolvers.js";

const EMPTY = {
  completed_at: null,
  blocked_reason: null,
  clinical: null,
  medication: null,
  behavioral_health: null,
  sdoh: null,
};

export const evolveAssessment: Evolvers<CareState, "cm"> = {
  AssessmentStarted: inCase((file, started, time) => {
    const draft = file.assessment ?? { ...started, assessor_id: CARE_MANAGER, started_at: time, ...EMPTY };
    file.assessment = { ...draft, status: "in_progress", blocked_reason: null };
  }),
  SectionSaved: inCase(({ assessment }, { payload, blocked_reason }) => {
    if (!assessment) return;
    Object.assign(
      assessment,
      { [payload.section]: payload.data },
      blocked_reason && { status: "blocked", blocked_reason },
    );
  }),
  AssessmentCompleted: inCase(({ assessment }, _, time) => {
    if (!assessment) return;
    assessment.status = "complete";
    assessment.completed_at = time;
  }),
};
