import { type Evolvers, inCase, upsert } from "../evolvers.js";
import type { PayerState } from "../payer.js";
import { isFastTrack } from "./lanes.js";

export const evolveTriage: Evolvers<PayerState, "payer"> = {
  DispositionSet: inCase((file, triage) => {
    file.triage = triage;
  }),
  CaseRouted: inCase((file, routing) => {
    file.routing = routing;
    if (!isFastTrack(routing.recommended_target)) return;
    file.case.outcome_reason = routing.reason;
    file.tasks = file.tasks.filter((task) => task.status !== "queued");
  }),
  ReviewTaskQueued: inCase((file, task) => upsert(file.tasks, task)),
};
