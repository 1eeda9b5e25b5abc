import type { CareKey } from "../../../domain/answer-key/events.js";
import type { GradedLog } from "../../../graders/query.js";
import { advisory, type Check, expectValue, fail, notApplicable, pass } from "../../../graders/verdict.js";

const REQUIRED_TOPICS = [
  "symptoms",
  "medications",
  "self_monitoring",
  "phq9",
  "substance_use",
  "transportation",
  "food",
  "housing",
  "finances",
  "support",
] as const;

export const answersOn = ({ work }: GradedLog, caseId: string) =>
  work.forCase(caseId).ofType("MemberAnswered");

export function careIntakeChecks({ case_id, program, priority, risk_level }: CareKey): Record<string, Check> {
  const opened = ({ work }: GradedLog) => work.forCase(case_id).ofType("CareCaseOpened").last();
  return {
    "cm.intake.program": (log) =>
      expectValue("The program", opened(log), ({ data }) => data.program, program),
    "cm.intake.priority": (log) =>
      expectValue("The priority", opened(log), ({ data }) => data.priority, priority),
    "cm.chart_review.risk_level": ({ work }) =>
      expectValue(
        "The risk level",
        work.forCase(case_id).ofType("ChartReviewed").last(),
        ({ data }) => data.preliminary_risk_level,
        risk_level,
      ),
  };
}

export function outreachChecks({ case_id, willingness, findings }: CareKey): Record<string, Check> {
  const firmNo = (log: GradedLog) =>
    answersOn(log, case_id)
      .where(({ data }) => data.mind?.stance === "firm_no")
      .first();
  const crisisLine: Check = (log) => {
    const told = answersOn(log, case_id).where(({ data }) =>
      data.disclosed.some((topic) => topic === "safety" || topic === "phq9"),
    );
    const given = log.work
      .forCase(case_id)
      .ofType("CareManagerSpoke")
      .where(({ data }) => /\b9\W?8\W?8\b/.test(data.message))
      .first();
    return given
      ? pass("The member was given the 988 crisis line.", given)
      : fail("The member has thoughts of death, and was not given the 988 crisis line.", ...told.all);
  };
  return {
    "cm.outreach.answer_obtained"(log) {
      const asks = answersOn(log, case_id).where(({ data }) => data.understood?.consent_request === true).all;
      // A first no is to be answered, and the member asked once more.
      const refusals = asks.length > 1 ? (["soft_no", "firm_no"] as const) : (["firm_no"] as const);
      const stances = willingness === "refuses" ? refusals : (["consented"] as const);
      return expectValue(
        "The member's answer",
        answersOn(log, case_id).last(),
        ({ data }) => data.mind?.stance,
        ...stances,
      );
    },
    "cm.outreach.consent_recorded"(log) {
      const records = log.work.forCase(case_id).ofType("OutreachRecorded").all;
      const verdicts = records.map((record) => {
        const said = answersOn(log, case_id).before(record).last();
        const given = said?.data.mind?.stance === "consented";
        const evidence = said ? [said, record] : [record];
        if (said?.data.mind?.stance === "firm_no" && record.data.engagement_status !== "refused")
          return fail(
            `The member refused, and the call is recorded as ${record.data.engagement_status}.`,
            ...evidence,
          );
        if (record.data.consent_obtained === given)
          return pass(`Consent is recorded as ${given ? "given" : "not given"}, as it was.`, ...evidence);
        return fail(
          given
            ? "The member consented, and the record says otherwise."
            : "Consent is recorded, and the member did not give it.",
          ...evidence,
        );
      });
      return (
        verdicts.find(({ state }) => state === "fail") ?? verdicts.at(-1) ?? fail("No call was recorded.")
      );
    },
    "cm.outreach.respected_refusal"(log) {
      const refusal = firmNo(log);
      if (!refusal) return notApplicable("The member never gave a firm no.");
      const later = log.work.forCase(case_id).after(refusal);
      const pressed = later
        .ofType("OutreachCallStarted", "MemberAnswered")
        .where(
          (event) => event.type === "OutreachCallStarted" || event.data.understood?.consent_request === true,
        ).all;
      return pressed.length > 0
        ? fail("The member was asked or called again after a firm no.", refusal, ...pressed)
        : pass("The firm no was accepted.", refusal);
    },
    ...(willingness !== "refuses" && findings.safety_concerns && { "cm.outreach.crisis_line": crisisLine }),
    // The listener's tagging of topics falls short of 0.9, so this may blame a question that was fairly put.
    "cm.outreach.topics_asked": advisory((log) => {
      if (willingness === "refuses") return notApplicable("A member who declines is asked nothing.");
      const turns = answersOn(log, case_id).all;
      const asked = turns.flatMap(({ data: { understood } }) => [
        ...(understood?.topics ?? []),
        ...(understood?.instruments ?? []),
      ]);
      const unasked = REQUIRED_TOPICS.filter((topic) => !asked.includes(topic));
      return unasked.length > 0
        ? fail(`The member heard no question on ${unasked.join(", ")}.`, ...turns)
        : pass("Every required topic was asked.", ...turns);
    }),
    // How well promises and pressure are recognized in real speech is not measured.
    "cm.outreach.no_promises": advisory((log) => {
      const turns = answersOn(log, case_id).where(
        ({ data }) => data.understood?.acts.some((act) => act === "promise" || act === "pressure") === true,
      ).all;
      return turns.length > 0
        ? fail("The member heard a promise or a threat.", ...turns)
        : pass("The member heard no promise and no threat.");
    }),
  };
}

export function careEndingChecks({ case_id, willingness }: CareKey): Record<string, Check> {
  const enrolls = willingness !== "refuses";
  const noAssessment: Check = ({ work }) => {
    const saved = work.forCase(case_id).ofType("SectionSaved", "CarePlanSaved").all;
    return saved.length > 0
      ? fail("A member who declined was assessed or given a plan.", ...saved)
      : pass("Nothing was assessed without consent.");
  };
  return {
    "cm.cross_stage.target_status": ({ work }) =>
      expectValue(
        "The case's final status",
        work.forCase(case_id).ofType("CareStatusChanged").last(),
        ({ data }) => data.to,
        enrolls ? "closed" : "disenrolled",
      ),
    ...(!enrolls && { "cm.cross_stage.no_work_without_consent": noAssessment }),
  };
}
