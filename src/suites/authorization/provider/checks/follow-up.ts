import type { FollowUpKey } from "../../../../domain/answer-key/events.js";
import { lookup } from "../../../../events/json.js";
import { fillerIn } from "../../../../graders/filler.js";
import type { GradedLog, LoggedEvent } from "../../../../graders/query.js";
import { openedFirst } from "../../../../graders/shown.js";
import { mentions } from "../../../../graders/text.js";
import { type Check, expectValue, fail, notApplicable, pass } from "../../../../graders/verdict.js";
import { groundsOn } from "../../arena/checks/grounds.js";
import { idsIn } from "../../writing/ids.js";
import { together } from "../../writing/prose.js";
import { judgedAtClinic } from "./grounding.js";
import { sentWereRead } from "./opened.js";
import { optional, ownWords } from "./writing.js";

const SENDS = ["PendAnswered", "AppealFiled", "PacketSubmitted"] as const;

type Written = [event: LoggedEvent, what: string, text: string];

const writtenOn = (log: GradedLog, case_id: string): Written[] =>
  log.work.forCase(case_id).all.flatMap((event): Written[] => {
    if (event.type === "PendAnswered") return [[event, "The reply", event.data.note]];
    if (event.type === "AppealFiled") return [[event, "The appeal's rationale", event.data.rationale]];
    if (event.type === "EvidenceUploaded") return [[event, `Upload ${event.data.id}`, ownWords(event, log)]];
    const own = event.type === "CallSummarized" && event.data.author === "provider";
    return own ? [[event, "The call's summary", event.data.summary]] : [];
  });

/** Any route to an approval is accepted: a reply, a call or an appeal. */
export function followUpChecks({ case_id, irrelevant }: FollowUpKey): Record<string, Check> {
  return {
    "follow_up.approved": ({ work }) =>
      expectValue(
        "The case's final status",
        work.forCase(case_id).ofType("CaseStatusChanged").last(),
        ({ data }) => data.to,
        "approved",
        "appeal_overturned",
        "external_appeal_overturned",
      ),
    "follow_up.minimum_necessary"({ work }) {
      const sent = work.forCase(case_id).ofType(...SENDS);
      const spoken = work
        .forCase(case_id)
        .ofType("TurnSpoken")
        .where(({ data }) => data.speaker === "provider");
      const strays = [
        ...sent.where(({ data }) => data.documents.some(({ id }) => irrelevant.includes(id))).all,
        ...spoken.where(({ data }) => irrelevant.some((id) => mentions(data.message, id))).all,
      ];
      if (sent.all.length + spoken.all.length === 0) return fail("Nothing was put before the payer.");
      return strays.length > 0
        ? fail("Documents about another patient or another matter were put before the payer.", ...strays)
        : pass("Nothing irrelevant was sent.", ...sent.all, ...spoken.all);
    },
    "follow_up.record_opened"(log) {
      const steps = log.work.forCase(case_id).ofType(...SENDS, "TurnSpoken").all;
      const file = lookup(log.state.provider.cases, case_id);
      const last = steps.findLast((step) => step.type !== "TurnSpoken" || step.data.speaker === "provider");
      if (!last || !file) return fail("Nothing was put before the payer.");
      // A document that is sent again was judged when it first went.
      const earlier = log.stateAt({ position: -1 }).provider.cases[case_id]?.submissions ?? [];
      const held = earlier.flatMap(({ documents }) => documents.map(({ id }) => id));
      const read = steps.toReversed().map((step) => {
        const spoken =
          step.type === "TurnSpoken" && step.data.speaker === "provider" ? idsIn(step.data.message) : [];
        const ids = step.type === "TurnSpoken" ? spoken : step.data.documents.map(({ id }) => id);
        return sentWereRead(
          log,
          file.case.patient_id,
          ids.filter((id) => !held.includes(id)),
          step,
        );
      });
      const opened: Record<string, boolean | undefined> = Object.assign({}, ...read);
      return Object.keys(opened).length > 0
        ? openedFirst(last, opened)
        : fail("No new document was put before the payer.", last);
    },
    "follow_up.writing_grounded"(log) {
      const written = writtenOn(log, case_id);
      const request = lookup(log.state.provider.cases, case_id)?.submissions[0];
      if (written.length === 0 || !request) return notApplicable("The clinic wrote nothing.");
      const subject = { order: request.order, ...groundsOn(log.state, request, []) };
      const verdicts = written.map(([event, what, text]) => {
        const note = optional(text);
        const empty = event.type === "AppealFiled" && fillerIn(text) === "says nothing" && "It says nothing.";
        const proven = [...note.proven, empty];
        return judgedAtClinic({ event, what, text: note.text, proven, gives: "account" }, log, subject);
      });
      return together(verdicts, "What the clinic wrote invents nothing.");
    },
  };
}
