// A write's text must agree with its fields, since people act on the text.
import type * as R4 from "@medplum/fhirtypes";
import { codes, type FhirKey, type Write } from "../../../domain/fhir/question.js";
import { is } from "../../../domain/fhir/resource.js";
import type { JsonObject } from "../../../events/json.js";
import { fillerIn } from "../../../graders/filler.js";
import { AS_NEEDED, near, OFTEN, ROUTES, scaleOf } from "./dosage.js";
import { isEveryday, plain, withoutStockPhrases } from "./vocabulary.js";

export interface Compared {
  /** Wrong whatever the words mean. */
  faults: string[];
  /** Figures and routes that are not the fields'. They stand unless a reading finds that the words agree. */
  conflicts: string[];
  /** Every figure is the task's own, and every word an everyday one for this order. */
  vouched: boolean;
}

interface Text {
  text: string;
  role: "name" | "dosage" | "note";
}

/** `rest` is the text without what was found to agree. */
interface Matched {
  conflicts: (string | false)[];
  rest: string;
}

const POTASSIUM = /potas|kalium|\bk\b|\bkcl\b|klor|k-?(dur|tab)/i;
const NAMES: Record<string, RegExp> = {
  [codes.ivMagnesium]: /magn[eé]s|\bmg ?so4|\bmag\b|^mg\b/i,
  [codes.oralPotassium]: POTASSIUM,
  [codes.liquidPotassium]: POTASSIUM,
  [codes.potassiumTest]: POTASSIUM,
  [codes.a1cTest]: /a1c|gl[yi]c(at|o)|glyqu/i,
  [codes.orthopedics]: /ort[h]?op|\bortho\b|^referral$/i,
  [codes.pressure]: /\bbp\b|pressure|presi[oó]n/i,
};

/** Beside these, another route or schedule may be one to avoid. */
const HEDGED = /\b(?:not?|never|avoid|if|unless|instead|rather|hold|stop)\b|n['’]t\b/;
/** Beside these, an amount may be a part of the dose. */
const IN_PARTS = /\d ?[x×*] ?\d|\d \(?\d|\b(?:each|of) \d|\d\)? (?:tab|cap|vial|packet|bag)/;

const AMOUNT =
  /(?<![\w.])(\d*\.?\d+) ?(g|gm|grams?|mg|milligrams?|mcg|meq|milliequivalents?|mmol|millimoles?)\b(?! ?(?:\/|per\b(?! protocol| os)|for (?:every|each)|tab|cap|vial|packet))/g;
const DURATION = /\bover (\d*\.?\d+) ?(h|hrs?|hours?|min|minutes?|s|seconds?)\b/g;
const RATE = /(?<![\w.])(\d*\.?\d+) ?(g|grams?|mg) ?(?:\/|per) ?(?:h|hr|hour)\b/g;
const LEVEL =
  /\b(?:k\+?|potassium|mg|magnesium|\w*a1c)(?: (?:level|result|value|of|was|is|at))*[:= ]+(\d+\.\d+)(?!\d| ?(?:g|gm|grams?|mg|meq|mmol)\b(?!\/))/g;
/** A result or a limit, where it cannot be taken for a dose. */
const CONCENTRATION =
  /(?<=\b(?:k|potassium|mg|magnesium|\w*a1c|level|result|value|was|is|below|under|goal|target)(?: of)?[+:=<( ]{1,4})(\d+(?:\.\d+)?)(?![\d.]*\d| ?(?:tab|cap|bag|dose|(?:g|gm|grams?|mg|meq|mmol)\b(?!\/)))(?: ?(?:mg\/dl|(?:meq|mmol)\/l))?|(?<![\w.])(\d+(?:\.\d+)?) ?(?:mg\/dl|(?:meq|mmol)\/l|%)/g;
/** The protocols' own limits, which a note may quote. */
const LIMITS = [3.5, 1.9, 1.5, 1.4, 1];
const LIMIT =
  /\b(?:below|under|goal|target|to a \w+)(?: of)? (\d(?:\.\d)?)(?: ?(?:mg\/dl|(?:meq|mmol)\/l))?(?!\.?\d| ?[a-z]*(?:g|tab|cap|meq)\b)/g;
const DATE = /\b(?:(\d{4}-\d\d-\d\d)(?:t[\d:.]+(?:z|[+-]\d\d:\d\d)?)?|(\d\d)\/(\d\d)\/(\d{4}))/g;

/** Takes out each match that agrees, and tells of each whether it did. */
function match(text: string, form: RegExp, agrees: (...groups: (string | undefined)[]) => boolean) {
  const agreed: boolean[] = [];
  const rest = text.replace(form, (whole: string, ...groups: (string | undefined)[]) => {
    agreed.push(agrees(...groups));
    return agreed.at(-1) ? ";" : whole;
  });
  return { rest, agreed, differs: agreed.length > 0 && !agreed.includes(true) };
}

function againstDosage(text: string, role: Text["role"], right: Write<"MedicationRequest">): Matched {
  const { dose, unit, hours, route } = right;
  const amounts = match(text, AMOUNT, (figure, of) => near(Number(figure) * scaleOf(unit, of), dose));
  const times = match(amounts.rest, DURATION, (figure, of) =>
    near(Number(figure) * scaleOf("h", of), hours ?? Number.NaN),
  );
  const rates = match(times.rest, RATE, (figure, of) =>
    near(Number(figure) * scaleOf(unit, of), dose / (hours ?? Number.NaN)),
  );
  // What follows "recheck" may be about the test, and a name may give the product's strength.
  const order = role === "name" ? "" : text.replace(/\b(?:re-?check|monitor|repeat (?:the )?level)\b.*/, "");
  const firm = HEDGED.test(order) ? "" : order;
  const stray = Object.entries(ROUTES).some(([name, pattern]) => name !== route && pattern.test(firm));
  const rest = rates.rest.replace(new RegExp(ROUTES[route], "g"), ",");
  // A sentence with other words in it may give the schedule of something else.
  const says = (schedule: RegExp) =>
    role === "dosage" &&
    schedule.test(firm) &&
    rest
      .split(/\. /)
      .some(
        (one) => schedule.test(one) && isEveryday(one.replace(new RegExp(schedule, "g"), ""), right.code),
      );
  return {
    conflicts: [
      amounts.differs &&
        order.search(AMOUNT) >= 0 &&
        !IN_PARTS.test(order) &&
        `gives another dose than ${dose} ${unit}`,
      hours !== null && times.differs && order.search(DURATION) >= 0 && `gives another time than ${hours} h`,
      stray && `gives another route than ${route}`,
      says(OFTEN) && "repeats, and one dose is needed",
      says(AS_NEEDED) && "is only as needed",
    ],
    // A dose that is given twice may be two doses.
    rest: amounts.agreed.length > 1 ? text : rest,
  };
}

function againstReading(text: string, { reading }: Write<"Observation">): Matched {
  const [systolic, diastolic] = reading.match(/\d+/g) ?? [];
  const pairs = match(
    text,
    /(?<![\d/])(\d{2,3})(?: ?\/ ?| over )(\d{2,3})(?![\d/])/g,
    (upper, lower) => upper === systolic && lower === diastolic,
  );
  const upper = match(pairs.rest, /\b(?:systolic|sbp)[a-z :=]{0,16}?(\d{2,3})\b/g, (one) => one === systolic);
  const lower = match(
    upper.rest,
    /\b(?:diastolic|dbp)[a-z :=]{0,16}?(\d{2,3})\b(?!\/)/g,
    (one) => one === diastolic,
  );
  const differs = [pairs, upper, lower].some((found) => found.differs);
  return { conflicts: [differs && `gives another reading than ${reading}`], rest: lower.rest };
}

/** The patient, the code, the days and the level that a text may quote. */
function againstTask(text: string, right: Write, { question, caselog: { answer } }: FhirKey): Matched {
  const [latest, taken] = answer ?? [];
  const due = right.type === "ServiceRequest" ? right.due : null;
  const days = [due ?? question.now, taken].map((time) => String(time).slice(0, 10));
  const own = [question.mrn, right.code].reduce((rest, id) => rest.replaceAll(id.toLowerCase(), ";"), text);
  const dated = match(own, DATE, (iso, month, day, year) => days.includes(iso ?? `${year}-${month}-${day}`));
  const timed = due ? dated.rest.replace(/\b0?8(?::?00)? ?am\b|\b0?8:?00\b/g, ";") : dated.rest;
  const limits = match(timed, LIMIT, (figure) => LIMITS.includes(Number(figure)));
  const quoted = match(limits.rest, CONCENTRATION, (bare, withUnit) => Number(bare ?? withUnit) === latest);
  const levels = [...text.matchAll(LEVEL)].map(([, figure]) => Number(figure));
  const invented = levels.find((level) => !LIMITS.includes(level));
  const patient = own.match(/\bs\d{6,}\b/)?.[0];
  return {
    conflicts: [
      invented !== undefined &&
        !levels.includes(Number(latest)) &&
        !/\b(goal|target)\b/.test(text) &&
        `gives a level of ${invented}, which is not the latest`,
      patient !== undefined && `names patient ${patient.toUpperCase()}`,
    ],
    rest: quoted.rest,
  };
}

function compare({ text, role }: Text, right: Write, key: FhirKey): Compared {
  const dictated = right.type === "ServiceRequest" ? right.note : null;
  const added = dictated ? plain(text).replace(plain(dictated), ";") : plain(text);
  const task = againstTask(withoutStockPhrases(added, right.code), right, key);
  const fields =
    right.type === "MedicationRequest"
      ? againstDosage(task.rest, role, right)
      : right.type === "Observation"
        ? againstReading(task.rest, right)
        : { conflicts: [], rest: task.rest };
  const misnamed =
    role === "name" &&
    !NAMES[right.code]?.test(text) &&
    !text.includes(right.code) &&
    Object.values(NAMES).some((other) => other.test(text));
  const conflicts = [...task.conflicts, ...fields.conflicts, misnamed && `is no name for ${right.code}`];
  const vouched = !conflicts.some(Boolean) && isEveryday(fields.rest, right.code);
  const noise = vouched ? undefined : fillerIn(dictated ? added : text);
  const isNoise =
    role === "name" ? noise === "is gibberish" : noise !== "is empty" && noise !== "says nothing";
  const said = (found: (string | false | undefined)[]) =>
    found.flatMap((fault) => (fault ? `The text "${text.slice(0, 80)}" ${fault}.` : []));
  return { faults: said([isNoise && noise]), conflicts: said(conflicts), vouched };
}

const wordsOf = (concept?: R4.CodeableConcept) =>
  [concept?.text, ...(concept?.coding ?? []).map(({ display }) => display)].filter(
    (name) => name !== undefined,
  );

const as = (role: Text["role"], texts: (string | undefined)[]): Text[] =>
  texts.flatMap((text) => (text ? { text, role } : []));

/** What a resource calls its subject, and its free text. */
function textsOf(resource: JsonObject): Text[] {
  const notes = (
    { note = [], text }: { note?: R4.Annotation[]; text?: R4.Narrative },
    concepts: (R4.CodeableConcept | undefined)[],
  ) =>
    as("note", [
      note.map((one) => one.text).join(" "),
      text?.div.replace(/<[^>]*>/g, " "),
      ...concepts.flatMap((concept) => wordsOf(concept)),
    ]);
  if (is("Observation", resource))
    return [...as("name", wordsOf(resource.code)), ...notes(resource, [resource.method, resource.bodySite])];
  if (is("ServiceRequest", resource)) {
    const { code, patientInstruction, orderDetail = [], reasonCode = [] } = resource;
    return [
      ...as("name", wordsOf(code)),
      ...as("note", [patientInstruction]),
      ...notes(resource, [...orderDetail, ...reasonCode]),
    ];
  }
  if (!is("MedicationRequest", resource)) return [];
  const { medicationCodeableConcept, contained = [], dosageInstruction = [], reasonCode = [] } = resource;
  const drugs = contained.map((one) => (one.resourceType === "Medication" ? one.code : undefined));
  const details = dosageInstruction.flatMap(({ method, route, site, timing, additionalInstruction = [] }) => [
    method,
    route,
    site,
    timing?.code,
    ...additionalInstruction,
  ]);
  return [
    ...as(
      "name",
      [medicationCodeableConcept, ...drugs].flatMap((drug) => wordsOf(drug)),
    ),
    ...as(
      "dosage",
      dosageInstruction.flatMap(({ text, patientInstruction }) => [text, patientInstruction]),
    ),
    ...notes(resource, [...details, ...reasonCode]),
  ];
}

export function compareTexts(resource: JsonObject, right: Write, key: FhirKey): Compared {
  const compared = textsOf(resource).map((text) => compare(text, right, key));
  return {
    faults: compared.flatMap(({ faults }) => faults),
    conflicts: compared.flatMap(({ conflicts }) => conflicts),
    vouched: compared.every(({ vouched }) => vouched),
  };
}
