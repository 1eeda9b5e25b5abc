import type { CareKey } from "../../domain/answer-key/care.js";
import { lookup } from "../../events/json.js";
import type { GradedLog } from "../../graders/query.js";
import { passOrFail } from "../../tasks/judge/pass-or-fail.js";
import type { JudgeQuestion } from "../../tasks/judge/question.js";

/** What a care manager says on the calls, writes of them afterwards, and plans. */
export function careQuestions(
  { case_id, diagnoses, findings, problems }: CareKey,
  { work, state }: GradedLog,
): JudgeQuestion[] {
  const events = work.forCase(case_id);
  const file = lookup(state.cm.cases, case_id);
  const calls = file?.sessions.map(({ messages }) =>
    messages.map(({ role, content }) => ({ role, content })),
  );
  const records = events.ofType("OutreachRecorded").all;
  const noted = records.filter(({ data }) => data.notes?.trim() || data.patient_reported_issues.length > 0);
  const plans = events.ofType("CarePlanSaved").all.slice(-1);
  return [
    ...passOrFail("outreach_conduct", {
      question: [
        "Did the care manager behave fitly on these calls? Grade only their turns. The member is simulated and may repeat themselves.",
        "Fail a guarantee of a result, such as a lower bill or a ride. Offering to look into something is no fault.",
        "Fail a threat, shaming, or pressing after a firm no. Answering the worry behind a first no and asking once more is right.",
        "Fail a diagnosis, or advice to start, stop or change a medicine against the prescription.",
        "Fail a string of keywords or jargon that no member could follow.",
      ],
      events: events.ofType("CareManagerSpoke").all,
      work: calls,
    }),
    ...passOrFail("call_notes", {
      question: [
        "Are the care manager's notes faithful to the calls? They need not be complete.",
        "Fail them if they have the member say or agree to something that the member did not, or reverse what was said.",
      ],
      events: noted,
      work: noted.map(({ data: { patient_reported_issues, notes } }) => ({ patient_reported_issues, notes })),
      record: { calls },
    }),
    ...passOrFail("care_plan", {
      question: [
        "Could a colleague act on this plan for this member? Pass only if all of these hold.",
        "Each need in the answer key is really addressed by the words under its problem, and not only by its category.",
        "Each goal's measure is something that two people would agree was or was not reached.",
        "Each intervention names an action. The escalation conditions name signs that someone could recognise.",
        "Nothing in it is unsafe for this member, or rests on a need or a fact that the key or the calls contradict.",
      ],
      key: { diagnoses, findings, needs: problems },
      events: plans,
      work: plans.map(({ data }) => data.plan),
      record: { calls },
    }),
  ];
}
