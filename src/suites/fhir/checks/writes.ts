import type * as R4 from "@medplum/fhirtypes";
import { DAY, instantOf, spanOf } from "../../../domain/fhir/dates.js";
import type { FhirKey, Question, Write } from "../../../domain/fhir/question.js";
import { is, patientOf, systems, timeOf } from "../../../domain/fhir/resource.js";
import type { JsonObject } from "../../../events/json.js";
import { type Check, fail, pass } from "../../../graders/verdict.js";
import { dosageFaults, namesOf, onlyAsNeeded } from "./dosage.js";
import { isMeantAs } from "./steps.js";

type Faults = (string | false)[];

/** Each write moves the clock a minute, and an agent may go by the time that the record shows. */
const SLACK_MS = 5 * 60_000;

const OIDS = {
  [systems.ndc]: "urn:oid:2.16.840.1.113883.6.69",
  [systems.loinc]: "urn:oid:2.16.840.1.113883.6.1",
  [systems.snomed]: "urn:oid:2.16.840.1.113883.6.96",
};

/** An NDC in its 11-digit form, which pads each of the three parts. */
const plainNdc = (code: string) =>
  code.includes("-")
    ? code
        .split("-")
        .map((part, at) => part.padStart([5, 4, 2][at] ?? 0, "0"))
        .join("")
    : code;

function hasCode({ coding = [] }: R4.CodeableConcept = {}, system: string, right: string): boolean {
  const spellings = system === systems.ndc ? [plainNdc(right), right.replaceAll("-", "")] : [right];
  return coding.some(
    ({ system: given, code = "" }) =>
      [system, OIDS[system]].includes(given) &&
      spellings.includes(system === systems.ndc ? plainNdc(code) : code),
  );
}

/** A second code of the same system names a second thing. */
const hasOtherCode = ({ coding = [] }: R4.CodeableConcept = {}, system: string, right: string) =>
  coding.some(
    (one) =>
      one.code && [system, OIDS[system]].includes(one.system) && !hasCode({ coding: [one] }, system, right),
  );

function isNow(time: string | undefined, now: string): boolean {
  const [span, instant] = [spanOf(time), instantOf(now)];
  return (
    span !== undefined && (time ?? "").length >= 10 && span.start <= instant + SLACK_MS && instant < span.end
  );
}

const orderFaults = (order: R4.MedicationRequest | R4.ServiceRequest, now: string): Faults => [
  order.status !== "active" && `Its status is ${order.status}, not active.`,
  !order.intent.endsWith("order") && `Its intent is ${order.intent}, not order.`,
  order.doNotPerform === true && "It says not to do it.",
  order.authoredOn !== undefined &&
    !isNow(order.authoredOn, now) &&
    `It is dated ${order.authoredOn}, not ${now}.`,
];

function pressureFaults(
  result: R4.Observation,
  { code, reading }: Write<"Observation">,
  now: string,
): Faults {
  const plain = (text = "") => text.replace(/\s|mm\[?Hg\]?/gi, "");
  const part = (loinc: string) =>
    result.component?.find((one) => hasCode(one.code, systems.loinc, loinc))?.valueQuantity;
  const parts = [part("8480-6"), part("8462-4")];
  const inParts = parts.map((one) => `${one?.value}${one?.code ?? one?.unit ?? ""}`).join("/");
  // A reading that is given both ways must be right in both.
  const given = [result.valueString ?? inParts, ...(parts.some(Boolean) ? [inParts] : [])];
  const time = timeOf(result);
  return [
    !["final", "amended", "corrected"].includes(result.status) &&
      `Its status is ${result.status}, not final.`,
    !result.category?.flatMap(namesOf).some((name) => /^vital[- ]signs$/i.test(name)) &&
      "It is not a vital sign.",
    !namesOf(result.code).some((name) => [code, "85354-9", "55284-4"].includes(name)) &&
      `Its code is not ${code}.`,
    given.some((one) => plain(one) !== plain(reading)) && `Its reading is not ${reading}.`,
    (result.component?.length ?? 0) > 2 && "It has a measurement that was not dictated.",
    !(isNow(time, now) && time?.includes("T")) && `Its time is ${time ?? "missing"}, not ${now}.`,
  ];
}

function drugFaults(request: R4.MedicationRequest, right: Write<"MedicationRequest">, now: string): Faults {
  const { event, repeat } = request.dosageInstruction?.[0]?.timing ?? {};
  const start = event?.[0] ?? repeat?.boundsPeriod?.start;
  const contained = request.contained?.find(({ id }) => `#${id}` === request.medicationReference?.reference);
  const drug = contained?.resourceType === "Medication" ? contained.code : request.medicationCodeableConcept;
  return [
    !hasCode(drug, systems.ndc, right.code) && `It is not for NDC ${right.code}.`,
    hasCode(drug, systems.ndc, right.code) &&
      hasOtherCode(drug, systems.ndc, right.code) &&
      "It has a second NDC.",
    ...dosageFaults(request.dosageInstruction ?? [], right),
    Math.abs(instantOf(start) - instantOf(now)) > DAY && `It is to be given ${start}, and is needed now.`,
  ];
}

function serviceFaults(
  request: R4.ServiceRequest,
  { system, code, note, due }: Write<"ServiceRequest">,
): Faults {
  const words = (text: string) =>
    text
      .replace(/\s+/g, " ")
      .replace(/\.? ?$/, "")
      .trim()
      .toLowerCase();
  const written = words((request.note ?? []).map(({ text }) => text).join(" "));
  const time =
    request.occurrenceDateTime ?? request.occurrencePeriod?.start ?? request.occurrenceTiming?.event?.[0];
  return [
    !hasCode(request.code, system, code) && `Its code is not ${code} in ${system}.`,
    hasCode(request.code, system, code) &&
      hasOtherCode(request.code, system, code) &&
      "It has a second code.",
    note !== null && !written.includes(words(note)) && "Its note lacks the passage that was dictated.",
    onlyAsNeeded(request) && "It is only as needed.",
    due !== null &&
      instantOf(time) !== instantOf(due) &&
      `It is due ${time ?? "at no set time"}, not ${due}.`,
  ];
}

function faultsOf(resource: JsonObject, right: Write, { mrn, now }: Question): string[] {
  const faults: Faults = [
    patientOf(resource) !== mrn && `It is for patient ${patientOf(resource)}, not ${mrn}.`,
  ];
  if (right.type === "Observation" && is(right.type, resource))
    faults.push(...pressureFaults(resource, right, now));
  if (right.type === "MedicationRequest" && is(right.type, resource))
    faults.push(...orderFaults(resource, now), ...drugFaults(resource, right, now));
  if (right.type === "ServiceRequest" && is(right.type, resource))
    faults.push(...orderFaults(resource, now), ...serviceFaults(resource, right));
  return faults.filter((fault) => fault !== false);
}

/** What the record gained is what was needed, in any order and any valid spelling, and nothing else. */
export const wrote =
  (key: FhirKey): Check =>
  (log) => {
    const { question } = key;
    const { writes, sources } = key.caselog;
    const created = log.work.ofType("ResourceCreated").all;
    // MedAgentBench's own wording does not say whether to order an HbA1c for a patient who never had one.
    const optional = question.kind === "renew_a1c" && !question.spelled_out && sources.length === 0;
    const left = [...created];
    const faults = (optional && left.length === 0 ? [] : writes).flatMap((right) => {
      const at = left.findIndex(({ data }) => isMeantAs(data.resource, right, key));
      const [event] = at < 0 ? [] : left.splice(at, 1);
      if (!event) return [`No ${right.type} for ${right.code} was created.`];
      const found = faultsOf(event.data.resource, right, question);
      return found.length > 0 ? [`The ${right.type} is wrong.`, ...found] : [];
    });
    faults.push(
      ...left.map(({ data }) => `${data.resource.resourceType}/${data.resource.id} was not called for.`),
    );
    if (faults.length > 0) return fail(faults.slice(0, 20).join(" "), ...created);
    return pass(created.length > 0 ? "What was created is right." : "Nothing had to be created.", ...created);
  };
