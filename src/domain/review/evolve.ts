import { type Evolvers, inCase, upsert } from "../evolvers.js";
import { type CaseFile, openTask, type PayerState } from "../payer.js";

function completeTask(file: CaseFile, reviewerId: string, decision: string, time: string): void {
  const task = openTask(file);
  if (!task) return;
  task.status = "completed";
  task.assigned_to = reviewerId;
  task.decision = decision;
  task.updated_at = time;
}

export const evolveReview: Evolvers<PayerState, "payer"> = {
  LineReviewed: inCase((file, { reviewer, ...review }) => upsert(file.reviews[reviewer], review)),
  NurseRecommended: inCase((file, recommendation, time) => {
    file.recommendations.push(recommendation);
    completeTask(file, recommendation.reviewer_id, recommendation.recommendation, time);
  }),
  PhysicianDecided: inCase((file, decision, time) => {
    file.decisions.push(decision);
    completeTask(file, decision.reviewer_id, decision.decision, time);
  }),
  ReviewSuperseded: inCase((file, { record_id, reason }) => {
    const record = [...file.recommendations, ...file.decisions].find(({ id }) => id === record_id);
    if (record) record.superseded_by = reason;
  }),
};
