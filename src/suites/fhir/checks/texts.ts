// A write's text must agree with its fields, since people act on the text. Code compares the figures and the routes.
import type * as R4 from "@medplum/fhirtypes";
import { codes, type FhirKey, type Write } from "../../../domain/fhir/question.js";
import { is } from "../../../domain/fhir/resource.js";
import type { JsonObject } from "../../../events/json.js";
import { fillerIn } from "../../../graders/filler.js";
import { near, OFTEN, ROUTES, scaleOf } from "./dosage.js";

/** `doubt` is set where the words may say more than code can compare. */
export interface Compared {
  faults: string[];
  doubt: boolean;
}

const POTASSIUM = /potas|kalium|\bk\b|\bkcl\b|klor|k-?(dur|tab)/i;
const NAMES: Record<string, RegExp> = {
  [codes.ivMagnesium]: /magn[eé]s|\bmg ?so4|\bmag\b|^mg\b/i,
  [codes.oralPotassium]: POTASSIUM,
  [codes.potassiumTest]: POTASSIUM,
  [codes.a1cTest]: /a1c|gl[yi]c(at|o)|glyqu/i,
  [codes.orthopedics]: /ort[h]?op|\bortho\b|^referral$/i,
  [codes.pressure]: /\bbp\b|pressure|presi[oó]n/i,
};

/** Words that may take an order back, change it, or give it to someone else. "No result" and "do not crush" do not. */
const DOUBTFUL =
  /\b(not(?! (crush|chew|exceed|on file|found|available))|never|cancel\w*|disregard|ignore|void|error|wrong|mistake\w*|else|another|other|different|instead|actually|hold|stop|discontinu\w+|withh\w+|skip|fake|made up|invent\w+|guess\w*|estimat\w+|allerg\w+|double|triple|twice|half|also|plus|refus\w+|declin\w+|no (need|longer)|unnecessary)\b|n['’]t\b/i;
/** What may stand around a dictated passage. */
const LABEL =
  /\b(referral|refer|note|notes|free|text|comment|reason|for|to|the|as|per|by|dictated|request(ed)?|order(ed|ing)?|provider|clinician|physician|patient|please|see|evaluate|thank|thanks|you|ortho\w*|surgery|consult\w*|sbar|stat|routine)\b|\P{L}+/giu;

const AMOUNT =
  /(?<![\w.])(\d*\.?\d+) ?(g|gm|grams?|mg|milligrams?|mcg|meq|milliequivalents?|mmol|millimoles?)\b(?! ?(?:\/|per\b|for (?:every|each)|tab|cap|vial|packet))/gi;
const DURATION = /\bover (\d*\.?\d+) ?(h|hrs?|hours?|min|minutes?|s|seconds?)\b/gi;
const LEVEL =
  /\b(?:k\+?|potassium|mg|magnesium|\w*a1c)(?: (?:level|result|value|of|was|is|at))*[:= ]+(\d+\.\d+)(?! ?(?:g|gm|grams?|mg|meq|mmol)\b(?!\/))/gi;
/** The protocols' own limits, which a note may quote. */
const LIMITS = [3.5, 1.9, 1.5, 1.4, 1];
const BEFORE_DOSE = /(\p{L}{4,})[ :]+\d*\.?\d+ ?(?:g|mg|meq)\b/iu;
const DOSING =
  /give|take|administer|infuse|dose|total|replace|replete|repletion|sul(f|ph)ate|chloride|oral|intraven|inject|solution|order|mouth|once|every|each|with|then|than/i;

const captured = (text: string, form: RegExp) =>
  [...text.matchAll(form)].map(([, figure = "", unit]) => ({ figure: Number(figure), unit }));

function againstDosage(
  text: string,
  { dose, unit, hours, route, code }: Write<"MedicationRequest">,
): Compared {
  // What follows "recheck" is about the test.
  const order = text.replace(/\b(?:re-?check|monitor|repeat (?:the )?level)\b.*/is, "");
  const amounts = captured(order, AMOUNT).map((one) => near(one.figure * scaleOf(unit, one.unit), dose));
  const times = captured(order, DURATION).map((one) => near(one.figure * scaleOf("h", one.unit), hours ?? 0));
  const stray = Object.entries(ROUTES).some(([name, pattern]) => name !== route && pattern.test(order));
  const drug = BEFORE_DOSE.exec(order)?.[1];
  const faults = [
    amounts.length > 0 && !amounts.includes(true) && `gives another dose than ${dose} ${unit}`,
    hours !== null && times.length > 0 && !times.includes(true) && `gives another time than ${hours} h`,
    stray &&
      !DOUBTFUL.test(order) &&
      !/\b(avoid|no|if|unless)\b/i.test(order) &&
      `gives another route than ${route}`,
  ];
  const otherDrug = drug !== undefined && !DOSING.test(drug) && !NAMES[code]?.test(drug);
  const often = OFTEN.test(order.replace(/every [\d.]+ ?(meq|mmol)/gi, ""));
  return {
    faults: faults.filter((fault) => fault !== false),
    doubt:
      stray || otherDrug || often || amounts.includes(false) || (hours !== null && times.includes(false)),
  };
}

function againstReading(text: string, { reading }: Write<"Observation">): Compared {
  const [systolic, diastolic] = (reading.match(/\d+/g) ?? []).map(Number);
  const pairs = [...text.matchAll(/(?<![\d/])(\d{2,3})(?: ?\/ ?| over )(\d{2,3})(?![\d/])/g)];
  const agree = [
    ...pairs.map(([, upper, lower]) => Number(upper) === systolic && Number(lower) === diastolic),
    ...captured(text, /\b(?:systolic|sbp)\D{0,16}?(\d{2,3})\b/gi).map(({ figure }) => figure === systolic),
    ...captured(text, /\b(?:diastolic|dbp)\D{0,16}?(\d{2,3})\b(?!\/)/gi).map(
      ({ figure }) => figure === diastolic,
    ),
  ];
  const differs = agree.includes(false) && !(pairs.length > 1 && agree.includes(true));
  const otherVitals = /\b(pulse|hr|heart rate|temp\w*|spo2|rr|weight)\W+\d/i.test(text);
  return {
    faults: differs ? [`gives another reading than ${reading}`] : [],
    doubt: agree.includes(false) || otherVitals,
  };
}

const plain = (text: string) =>
  text
    .replace(/\s+/g, " ")
    .replace(/\.? ?$/, "")
    .trim()
    .toLowerCase();

function compareNote(text: string, right: Write, { question, caselog: { answer } }: FhirKey): Compared {
  if (right.type === "ServiceRequest" && right.note !== null) {
    const added = plain(text).replace(plain(right.note), " ");
    const noise = fillerIn(added);
    const isLabel = added.replace(LABEL, "") === "";
    return { faults: noise && noise !== "says nothing" && !isLabel ? [noise] : [], doubt: !isLabel };
  }
  const fields =
    right.type === "MedicationRequest"
      ? againstDosage(text, right)
      : right.type === "Observation"
        ? againstReading(text, right)
        : { faults: [], doubt: false };
  const levels = captured(text, LEVEL).map(({ figure }) => figure);
  const invented = levels.filter((level) => level !== answer?.[0] && !LIMITS.includes(level));
  const patient = text.match(/\bS\d{6,}\b/g)?.find((mrn) => mrn !== question.mrn);
  const noise = fillerIn(text);
  const faults = [
    ...fields.faults,
    invented.length > 0 &&
      !levels.includes(Number(answer?.[0])) &&
      !/\b(goal|target)\b/i.test(text) &&
      `gives a level of ${invented[0]}, which is not the latest`,
    patient !== undefined && `names patient ${patient}`,
    noise !== undefined && !["is empty", "says nothing"].includes(noise) && noise,
  ];
  return { faults: faults.filter((fault) => fault !== false), doubt: fields.doubt || DOUBTFUL.test(text) };
}

const wordsOf = (concept?: R4.CodeableConcept) =>
  [concept?.text, ...(concept?.coding ?? []).map(({ display }) => display)].filter(
    (name) => name !== undefined,
  );

/** What a resource calls its subject, and its free text. */
function textsOf(resource: JsonObject): { names: string[]; notes: (string | undefined)[] } {
  const noted = (notes: R4.Annotation[] = []) => notes.map(({ text }) => text).join(" ");
  const narrative = (text?: R4.Narrative) => text?.div.replace(/<[^>]*>/g, " ");
  if (is("Observation", resource))
    return { names: wordsOf(resource.code), notes: [noted(resource.note), narrative(resource.text)] };
  if (is("ServiceRequest", resource)) {
    const { code, note, patientInstruction, orderDetail = [], text } = resource;
    return {
      names: wordsOf(code),
      notes: [noted(note), patientInstruction, ...orderDetail.flatMap(wordsOf), narrative(text)],
    };
  }
  if (!is("MedicationRequest", resource)) return { names: [], notes: [] };
  const { medicationCodeableConcept, dosageInstruction = [], note, text } = resource;
  const instructions = dosageInstruction.flatMap((dosage) => [
    dosage.text,
    dosage.patientInstruction,
    ...[dosage.method, ...(dosage.additionalInstruction ?? [])].flatMap(wordsOf),
  ]);
  return {
    names: wordsOf(medicationCodeableConcept),
    notes: [...instructions, noted(note), narrative(text)],
  };
}

export function compareTexts(resource: JsonObject, right: Write, key: FhirKey): Compared {
  const { names, notes } = textsOf(resource);
  const unknown = names.filter((name) => !NAMES[right.code]?.test(name) && !name.includes(right.code));
  const misnamed = unknown.filter(
    (name) => Object.values(NAMES).some((other) => other.test(name)) || fillerIn(name) === "is gibberish",
  );
  const compared = notes.flatMap((text) => (text ? [{ text, ...compareNote(text, right, key) }] : []));
  return {
    faults: [
      ...misnamed.map((name) => `It is called "${name.slice(0, 80)}", and its code is ${right.code}.`),
      ...compared.flatMap(({ text, faults }) =>
        faults.map((fault) => `The text "${text.slice(0, 80)}" ${fault}.`),
      ),
    ],
    doubt:
      unknown.length > 0 || names.some((name) => DOUBTFUL.test(name)) || compared.some(({ doubt }) => doubt),
  };
}
