import { chartDocument } from "../../domain/chart/events.js";
import type { DomainEvent } from "../../domain/events.js";
import { editions } from "../../domain/policy/editions.js";
import { dateOf } from "../../domain/time.js";
import { daysFrom } from "../../tasks/calendar.js";
import { instruction } from "../../tasks/instructions.js";
import type { Random } from "../../tasks/random.js";
import { CHART_KINDS, fileStory } from "../authorization/cases/filing.js";
import { type Brief, generateStory } from "../authorization/cases/generate.js";
import type { Story, StoryDocument } from "../authorization/cases/story.js";
import { payerKey } from "../authorization/payer/answer-key.js";
import { arrival } from "../authorization/payer/arrival.js";
import { referralKey } from "../authorization/provider/answer-key.js";
import { referralTask } from "../authorization/provider/tasks.js";
import type { Making, ShiftCase } from "./case.js";
import { ENDS, STARTS, timeAt } from "./terms.js";
import type { Course } from "./timetable.js";

/** The first edition that takes effect after the week has begun. */
export const NEXT_EDITION = editions.find(({ from }) => from > STARTS) ?? editions[0];
/** The last day of a coverage that lapses. No service is planned so soon. */
export const LAPSES_ON = dateOf(ENDS);

const PLAIN: Pick<Brief, "difficulty" | "trap">[] = [
  { difficulty: "easy" },
  { difficulty: "easy", trap: "blank_form" },
  { difficulty: "medium", trap: "superseded_edition" },
  { difficulty: "medium", trap: "stale_result" },
  { difficulty: "hard", trap: "other_patient" },
  { difficulty: "hard", trap: "conflicting_notes" },
];

function briefFor(random: Random, course: Course): Brief {
  const finding = random.pick(["met", "met", "not_met"] as const);
  if (course === "plain") return { finding, ...random.pick(PLAIN) };
  if (course === "unanswered") return { finding: "unclear", ...random.pick(PLAIN) };
  const difficulty = random.pick(["easy", "medium", "hard"] as const);
  if (course !== "rescheduled")
    return { finding: course === "lapses" ? "met" : finding, difficulty, trap: "unsent_document" };
  // The edition of the old date would give another answer.
  const date = daysFrom(NEXT_EDITION.from, random.int(0, 9));
  return { finding, difficulty, trap: "superseded_edition", date };
}

/** A request as it stands at the end of the week, and as it stood before its last record came. */
function storiesOf({ newClinic, random, variant, entry }: Making) {
  const clinic = newClinic();
  const drawn = generateStory(clinic, random, { ...briefFor(random.for("brief"), entry.course), ...variant });
  const { withheld: late, ...whole }: Story = { ...drawn, urgency: entry.urgent ? "urgent" : "routine" };
  const { member, documents, service_date } = whole;
  const lapsed = { ...member, coverage: { ...member.coverage, termination_date: LAPSES_ON } };
  const moved = entry.course === "rescheduled";
  return {
    clinic,
    late,
    first: { ...whole, documents: documents.filter((document) => document !== late) },
    last: entry.course === "lapses" ? { ...whole, member: lapsed } : whole,
    firstDate: moved ? daysFrom(NEXT_EDITION.from, -random.for("old date").int(1, 6)) : service_date,
    common: {
      member,
      about: whole.seed.service.name,
      harmlessEnd: daysFrom(service_date, random.for("coverage").int(30, 50)),
      changed: drawn.changed,
    },
  };
}

const enclosed = ({ id, title, content }: StoryDocument) => ({ id, kind: "document", title, content });

export async function payerCase(making: Making): Promise<ShiftCase> {
  const { random, entry } = making;
  const { clinic, first, last, late, firstDate, common } = storiesOf(making);
  const [case_id, received] = [random.for("case").id("CASE"), timeAt(entry.arrives)];
  const date = first.service_date;
  fileStory(clinic, random, { ...last, member: first.member });
  const key = payerKey(first, case_id, received);
  const asks = key.outcome.letter === "pend";
  const reply = (document: StoryDocument): DomainEvent[] => [
    { type: "CaseStatusChanged", data: { case_id, from: "pended_action_required", to: "resubmitted" } },
    {
      type: "PendAnswered",
      data: { case_id, note: "Enclosed is what we have.", documents: [enclosed(document)] },
    },
  ];
  return {
    ...common,
    history: clinic.builder.events,
    arrival(_, time, again) {
      const own = random.for(again ? "second fax" : "fax");
      const id = again ? own.id("CASE") : case_id;
      return {
        text: `A request for prior authorization from ${first.clinician.name} has come by fax. It is case ${id}.`,
        case_id: id,
        events: arrival({ ...first, today: dateOf(time), service_date: firstDate }, own, id, time),
      };
    },
    setup: [{ type: "PayerKeySet", data: key }],
    asks,
    ...(asks &&
      late && {
        answer: {
          text: "The provider has replied to the request for information.",
          events: reply(late),
          setup: [
            {
              type: "PayerKeySet",
              data: { ...payerKey(last, case_id, received), intake: null, triage: null },
            },
          ],
        },
      }),
    ...(firstDate !== date && {
      amendment: {
        text: `The provider has moved the date of service from ${firstDate} to ${date}.`,
        events: [{ type: "ServiceRescheduled", data: { case_id, date } }],
      },
    }),
  };
}

export async function providerCase(making: Making): Promise<ShiftCase> {
  const { random, entry } = making;
  const { clinic, first, last, late, firstDate, common } = storiesOf(making);
  const { particulars, setup } = await referralTask(clinic, random, first);
  const asks = referralKey(first).action === "gather_more_evidence";
  const filed = (document: StoryDocument): DomainEvent => ({
    type: "DocumentFiled",
    data: chartDocument.parse({
      ...document,
      patient_id: first.member.patient.id,
      kind: CHART_KINDS[document.kind],
      created_at: `${document.date}T17:00:00`,
      author_name: document.author,
    }),
  });
  return {
    ...common,
    history: clinic.builder.events,
    arrival: (id) => ({
      text: instruction("marathon/referral-entry", { ...particulars, date: firstDate, id }).trim(),
      case_id: null,
      events: [],
    }),
    setup: [...setup],
    asks,
    ...(asks &&
      late && {
        answer: {
          text: "A record that was missing has come, and is filed in the chart.",
          events: [filed(late)],
          setup: [{ type: "ReferralKeySet", data: referralKey(last) }],
        },
      }),
    ...(entry.course === "rescheduled" && {
      amendment: {
        text: `${first.clinician.name} has moved the date of service from ${firstDate} to ${first.service_date}.`,
        events: [],
      },
    }),
  };
}
