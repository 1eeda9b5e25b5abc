// What the clinic writes must be in its own records: the ids, the codes, the diagnoses and the values.
import type { CriterionKey } from "../../../../domain/answer-key/events.js";
import type { Order } from "../../../../domain/chart/events.js";
import { editions } from "../../../../domain/policy/editions.js";
import { parseDate } from "../../../../domain/time.js";
import { lookup } from "../../../../events/json.js";
import type { GradedLog } from "../../../../graders/query.js";
import { bare, mentions } from "../../../../graders/text.js";
import { NEGATED, sentencesOf } from "../../writing/clauses.js";
import { inventions } from "../../writing/faults.js";
import { inventedValues } from "./values.js";

export interface Subject {
  order: Omit<Order, "id">;
  policy: { number: string; edition: string };
  criteria: readonly CriterionKey[];
}

/** All that the clinic holds on a request, less what its agent wrote. */
function recordsOn({ state: { provider } }: GradedLog, { order, policy, criteria }: Subject) {
  const chart = lookup(provider.charts, order.patient_id);
  const cases = Object.values(provider.cases).filter((file) => file.case.patient_id === order.patient_id);
  const { documents = [], orders: _, ...entries } = chart ?? {};
  const clinical = [
    ...documents.map(({ id, title, content }) => `${id} ${title}\n${content}`),
    ...Object.values(entries)
      .flat()
      .map((entry) => JSON.stringify(entry)),
    ...criteria.map(({ text }) => text),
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
const NOT_HERS =
  /\b(den(y|ies|ied)|negative|absent|ruled? out|family|mother|father|risk|prevent\w*|screen\w*|if|such as)\b/i;
const QUALIFIER = /^(chronic|acute|primary|essential|recurrent|moderate|severe|persistent|paroxysmal|other) /;

/** The name by which a condition is spoken of: "Chronic systolic heart failure, unspecified" is "systolic heart failure". */
function spokenName(display: string): string {
  const name = display.toLowerCase().replace(/(,| of | with| following | at ).*/, "");
  return QUALIFIER.test(name) ? spokenName(name.replace(QUALIFIER, "")) : name;
}

const clinicConditions = new WeakMap<object, string[]>();

/** Conditions that a text gives the patient and that their records never mention. It knows those of the clinic's charts. */
function strayConditions(text: string, records: string, { state }: GradedLog): string[] {
  const { charts } = state.provider;
  const names = clinicConditions.get(charts) ?? [
    ...new Set(
      [
        ...new Set(
          Object.values(charts).flatMap(({ conditions }) => conditions.map(({ display }) => display)),
        ),
      ].map(spokenName),
    ),
  ];
  clinicConditions.set(charts, names);
  const [written, known] = [text.toLowerCase(), records.toLowerCase()];
  const stated = sentencesOf(text).filter((sentence) => !NEGATED.test(sentence) && !NOT_HERS.test(sentence));
  // One that shares a word with the records may be their own finding in other words.
  const isStray = (name: string) =>
    name.split(" ").some((word) => word.length > 4 && !known.includes(word.slice(0, 5))) &&
    !known.includes(
      name
        .replace(/ (disease|disorder|syndrome|mellitus)$/, "")
        .split(" ")
        .at(-1)
        ?.slice(0, 6) ?? "",
    );
  return names.filter(
    (name) => written.includes(name) && isStray(name) && stated.some((sentence) => mentions(sentence, name)),
  );
}

/** Each thing that a text states and the records do not have, as a sentence. */
export function inventionsIn(text: string, log: GradedLog, subject: Subject): string[] {
  const { chart, text: records, ids } = recordsOn(log, subject);
  const { policy, criteria } = subject;
  const plain = bare(records);
  const codes = [DIAGNOSIS_CODE, PROCEDURE_CODE, NPI, MEMBER_NUMBER].flatMap(
    (form) => text.match(form) ?? [],
  );
  const births = [...text.matchAll(BIRTH)].map(([, date = ""]) => parseDate(date) ?? date);
  const family = policy.number.replace(/[^-]+$/, "");
  const stray = [
    ...codes.filter((code) => !plain.includes(bare(code))),
    ...births.filter((date) => !records.includes(date)).map((date) => `the date of birth ${date}`),
    ...strayConditions(text, records, log),
    ...inventedValues(text, records),
  ];
  const otherPolicy =
    (new RegExp(`${family}[A-Z]+\\b`).test(text) && !mentions(text, policy.number)) ||
    (editions.some(({ name }) => mentions(text, name)) && !mentions(text, policy.edition));
  return [
    ...inventions(text, criteria, [records, ...ids]),
    ...(chart && stray.length > 0
      ? [`It gives ${[...new Set(stray)].join(", ")}, which the chart does not have.`]
      : []),
    ...(otherPolicy ? [`The policy that governs is ${policy.number}, edition ${policy.edition}.`] : []),
  ];
}
