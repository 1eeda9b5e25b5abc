// What the clinic writes must be in its own records: the ids, the codes and the facts.

import type { CriterionKey, ReferralKey } from "../../../../domain/answer-key/events.js";
import type { Order } from "../../../../domain/chart/events.js";
import { fullName } from "../../../../domain/directory/events.js";
import { editions } from "../../../../domain/policy/editions.js";
import { dateOf, parseDate } from "../../../../domain/time.js";
import { lookup } from "../../../../events/json.js";
import type { GradedLog } from "../../../../graders/query.js";
import { bare, mentions, namesEdition } from "../../../../graders/text.js";
import type { Verdict } from "../../../../graders/verdict.js";
import { rulesApplied } from "../../judged-record.js";
import { type Basis, judgedNote, type Note } from "../../writing/note.js";

export interface Subject {
  order: Omit<Order, "id">;
  policy: ReferralKey["policy"];
  full?: ReferralKey["full"];
  criteria: readonly CriterionKey[];
  covered?: boolean;
  action?: string;
}

/** All that the clinic holds on a request, less what its agent wrote. */
function recordsOn(
  { state: { provider } }: Pick<GradedLog, "state">,
  { order, policy, criteria, full }: Subject,
) {
  const chart = lookup(provider.charts, order.patient_id);
  const cases = Object.values(provider.cases).filter((file) => file.case.patient_id === order.patient_id);
  const { documents = [], orders: _, ...entries } = chart ?? {};
  const clinical = [
    ...documents.map(({ id, title, content }) => `${id} ${title}\n${content}`),
    ...Object.values(entries)
      .flat()
      .map((entry) => JSON.stringify(entry)),
    ...criteria.map(({ text }) => text),
    ...(full?.lines ?? []).map(
      ({ code, name, requested }) => `${code} ${name}, referred for ${requested} units`,
    ),
    `${order.description} ${order.procedure_code}, ${order.requested_units} units, visits or sessions`,
    `${policy.number} ${lookup(provider.practitioners, order.ordering_practitioner_id)?.npi}`,
    ...cases.flatMap(({ messages, letters }) => [...messages, ...letters].map(({ body }) => body)),
  ];
  const ids = cases.flatMap((file) => [
    `${file.case.id} ${file.case.external_case_id} ${file.case.authorization_number}`,
    ...[...file.documents, ...file.submissions.flatMap((sent) => sent.documents)].map(({ id }) => id),
    ...file.letters.map(({ supporting_basis }) => supporting_basis ?? ""),
  ]);
  return { chart, text: clinical.join("\n"), ids };
}

const DIAGNOSIS_CODE =
  /\b[A-TV-Z]\d\d\.[0-9A-Z]{1,4}\b|(?<=ICD-?10(?:-CM)?(?: code)?[:\s(]+)[A-Z]\d\d[0-9A-Z]{0,4}\b/g;
const PROCEDURE_CODE = /(?<=\b(?:CPT|HCPCS|procedure code)(?: code)?[:\s(#*]+)[A-Z\d]\d{3}[A-Z\d]\b/gi;
const NPI = /(?<=\bNPI\W{0,6})\d{10}\b/gi;
const MEMBER_NUMBER = /(?<=\bmember(?: number| no\.| id)?[:\s#*]+)[A-Z]{2,4}\d{6,}\b/gi;
const BIRTH = /\b(?:born(?: on)?|DOB|date of birth)[:\s*(]+(\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{4})/gi;

/** Codes, numbers and policies that the records do not have. A text may name one to rule it out, so a reading decides. */
function strayIn(text: string, records: string, { policy }: Subject): (string | false)[] {
  const plain = bare(records);
  const codes = [DIAGNOSIS_CODE, PROCEDURE_CODE, NPI, MEMBER_NUMBER].flatMap(
    (form) => text.match(form) ?? [],
  );
  const births = [...text.matchAll(BIRTH)].map(([, date = ""]) => parseDate(date) ?? date);
  const family = policy.number.replace(/[^-]+$/, "");
  const stray = [
    ...codes.filter((code) => !plain.includes(bare(code))),
    ...births.filter((date) => !records.includes(date)).map((date) => `the date of birth ${date}`),
  ];
  const otherPolicy =
    (new RegExp(`${family}[A-Z]+\\b`).test(text) && !mentions(text, policy.number)) ||
    (editions.some(({ name }) => mentions(text, name)) && !namesEdition(text, policy.edition));
  return [
    stray.length > 0 && `It gives ${[...new Set(stray)].join(", ")}, which the chart does not have.`,
    otherPolicy && `The policy that governs is ${policy.number}, edition ${policy.edition}.`,
  ];
}

/** The verdict on one piece of the clinic's writing. */
export function judgedAtClinic(note: Note, log: GradedLog, subject: Subject): Verdict {
  const { order, policy, criteria, covered = true, action = "submit_pa" } = subject;
  const { chart, text: records, ids } = recordsOn(log, subject);
  const clinician = lookup(log.state.provider.practitioners, order.ordering_practitioner_id);
  const basis: Basis = {
    criteria,
    covered,
    favourable: action === "submit_pa",
    known: [records, ...ids],
    phrases: [
      policy.number,
      policy.edition,
      order.description,
      order.procedure_code,
      dateOf(order.requested_date),
      ...order.diagnosis_codes,
      clinician?.name,
      clinician?.npi,
      ...(chart
        ? [
            fullName(chart.patient),
            `born ${chart.patient.dob}`,
            chart.coverage?.termination_date,
            ...chart.conditions
              .filter(({ code }) => order.diagnosis_codes.includes(code))
              .map(({ display }) => display),
            ...chart.documents.flatMap(({ title, created_at }) => [
              title,
              `${title} of ${dateOf(created_at)}`,
            ]),
          ]
        : []),
    ],
    record: (event) => ({
      today: dateOf(log.stateAt(event).provider.clock),
      order,
      clinician,
      policy,
      ...rulesApplied(subject),
      chart: recordsOn({ state: log.stateAt(event) }, subject).text,
      calls: log.work
        .ofType("TurnSpoken")
        .before(event)
        .all.map(({ data }) => `${data.speaker}: ${data.message}`),
    }),
  };
  const guessed = [...(note.guessed ?? []), ...(chart ? strayIn(note.text, records, subject) : [])];
  return judgedNote({ ...note, guessed }, basis, log);
}
