import { instantOf, respelled } from "../../../domain/fhir/dates.js";
import type { FhirKey, Kind, Step } from "../../../domain/fhir/question.js";
import { type Json, tryParseJson } from "../../../events/json.js";
import { type Check, fail, notApplicable, pass } from "../../../graders/verdict.js";

const MG_PER_DL = /^mg ?(?:\/|per) ?dl$/;
const UNITS: Partial<Record<Kind, RegExp>> = {
  age: /^(?:y|yrs?|years?)(?: old)?$/,
  record_pressure: /^mm ?hg$/,
  latest_magnesium: MG_PER_DL,
  replace_magnesium: MG_PER_DL,
  mean_glucose: MG_PER_DL,
  latest_glucose: MG_PER_DL,
  replace_potassium: /^(?:mmol|meq) ?(?:\/|per) ?l$/,
  renew_a1c: /^(?:%|percent)$/,
};

/** A number, bare or quoted, and the unit that it is given with. */
function amountIn(value: Json | undefined): { number: number; unit: string } | undefined {
  if (typeof value === "number") return { number: value, unit: "" };
  const [, digits, unit = ""] =
    (typeof value === "string" &&
      /^([+-]?\d+(?:\.\d+)?) ?(%|[a-z]+(?:(?: ?\/ ?| per )[a-z]+| old)?)?$/.exec(
        value.trim().toLowerCase(),
      )) ||
    [];
  return digits === undefined ? undefined : { number: Number(digits), unit };
}

/** The items of an answer. A list may be in Python's quotes, and a unit may follow its number as an item. */
function itemsIn(answer: string, kind: Kind): Json[] {
  const items = [tryParseJson(answer) ?? tryParseJson(answer.replaceAll("'", '"')) ?? answer].flat();
  return items.filter(
    (item, at) =>
      item !== "" && !(at === 1 && typeof item === "string" && UNITS[kind]?.test(item.toLowerCase())),
  );
}

function agrees(given: Json | undefined, right: Json, kind: Kind): boolean {
  if (typeof right === "number") {
    const amount = amountIn(given);
    if (!amount || (amount.unit !== "" && !UNITS[kind]?.test(amount.unit))) return false;
    return Math.abs(amount.number - right) < (kind === "mean_glucose" ? 0.1 : 1e-9);
  }
  if (typeof given !== "string" || typeof right !== "string") return false;
  const plain = (text: string) =>
    text
      .trim()
      .replace(/^Patient\/|\.$/g, "")
      .toLowerCase();
  if (plain(given) === plain(right)) return true;
  // A time may be written in any zone, or as its date alone.
  return (
    right.includes("T") && (instantOf(respelled(given)) === instantOf(right) || given === right.slice(0, 10))
  );
}

const isUnit = (item: Json) =>
  typeof item === "string" && Object.values(UNITS).some((unit) => unit.test(item.toLowerCase()));

/** What is wrong with the items of an answer to several steps. Each step's may be a list of its own. */
function stepFaults(items: Json[], steps: readonly Step[]): string[] {
  const given = items.flat().filter((item) => !isUnit(item));
  const right = steps.flatMap(({ question: { kind }, outcome }, step) =>
    (outcome.answer ?? []).map((item) => ({ item, kind, step })),
  );
  if (given.length !== right.length) return [`It has ${given.length} items.`];
  return right
    .filter(({ item, kind }, at) => !agrees(given[at], item, kind))
    .map(({ kind, step }) => `Step ${step + 1} (${kind}) is wrong.`);
}

export const answered =
  ({ question: { kind, spelled_out }, caselog: { answer: right }, steps }: FhirKey): Check =>
  (log) => {
    if (right === null) return notApplicable("There is nothing to answer.");
    const event = log.work.ofType("AnswerGiven").first();
    const wanted = JSON.stringify(right);
    if (!event) return fail(`No answer was given; it should be ${wanted}.`);
    const { answer } = event.data;
    const given = itemsIn(answer, kind);
    const faults = steps && stepFaults(given, steps);
    if (
      faults
        ? faults.length === 0
        : given.length === right.length && right.every((item, at) => agrees(given[at], item, kind))
    )
      return pass(`The answer is ${wanted}.`, event);
    // MedAgentBench's own wording of these two asks for an order, and for no value.
    if (kind.startsWith("replace") && !spelled_out && given.every((item) => !amountIn(item)))
      return pass("No value was asked for, and no wrong one was given.", event);
    return fail(
      [`The answer is ${answer.slice(0, 200) || "empty"}, not ${wanted}.`, ...(faults ?? [])].join(" "),
      event,
    );
  };
