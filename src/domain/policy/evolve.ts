import type { Evolvers } from "../evolvers.js";
import type { PeopleState } from "../people.js";

export const evolveReviewerKnowledge: Evolvers<PeopleState, "person"> = {
  CastSet(state, cast) {
    state.cast = cast;
  },
  PolicyWritten(state, { policy }) {
    state.policies[policy.service.code] = policy;
  },
  RuleWritten(state, { rule }) {
    state.rules.push(rule);
  },
  EvidenceNoted(state, { patient_id, observations }) {
    state.evidence[patient_id] = [...(state.evidence[patient_id] ?? []), ...observations];
  },
};
