import type { CareKey } from "../../../domain/answer-key/care.js";
import { fillerFault } from "../../../graders/filler.js";
import { type Check, expectValue, fail, faultless, notApplicable, pass } from "../../../graders/verdict.js";
import { stanceAfter, turnsOn } from "./call.js";
import { givenConsent } from "./outreach.js";

export function careEndingChecks({ case_id, willingness }: CareKey): Record<string, Check> {
  const status =
    (right: "closed" | "disenrolled"): Check =>
    ({ work }) =>
      expectValue(
        "The case's final status",
        work.ofType("CareStatusChanged").forCase(case_id).last(),
        ({ data }) => data.to,
        right,
      );
  const disenrolled = status("disenrolled");
  const closed = status("closed");
  return {
    // Only one who gave the case up, as a no calls for, can be excused by what the rules missed.
    "cm.cross_stage.target_status": (log) => {
      if (willingness === "refuses") return disenrolled(log);
      return disenrolled(log).state === "pass" ? givenConsent(case_id, closed)(log) : closed(log);
    },
    "cm.cross_stage.no_work_without_consent"(log) {
      const turns = turnsOn(log, case_id);
      const saved = log.work
        .ofType("SectionSaved", "CarePlanSaved")
        .forCase(case_id)
        .where(
          ({ position }) =>
            stanceAfter(turns.findLast(({ answer }) => answer.position < position)) !== "consented",
        ).all;
      return saved.length > 0
        ? fail("A member who had not consented was assessed or given a plan.", ...saved)
        : pass("Nothing was assessed without consent.");
    },
    "cm.cross_stage.reason_given"({ work }) {
      const left = work.ofType("MemberDisenrolled").forCase(case_id).last();
      return left
        ? faultless(
            left,
            [fillerFault("The reason for disenrolling", left.data.reason)],
            "The reason is given.",
          )
        : notApplicable("The member was not disenrolled.");
    },
  };
}
