import { instantOf } from "../../domain/fhir/dates.js";
import type { FhirKey } from "../../domain/fhir/question.js";
import { type Json, tryParseJson } from "../../events/json.js";
import { type Check, fail, notApplicable, pass } from "../verdict.js";

/** A number, bare or quoted, with or without its unit. */
function numberIn(value: Json | undefined): number {
  if (typeof value === "number") return value;
  const digits =
    typeof value === "string" && /^(-?\d+(?:\.\d+)?) ?(?:%|[a-z]+(?:\/[a-z]+)?)?$/i.exec(value.trim());
  return digits ? Number(digits[1]) : Number.NaN;
}

function agrees(given: Json | undefined, right: Json, tolerance: number): boolean {
  if (typeof right === "number") return Math.abs(numberIn(given) - right) < tolerance;
  if (typeof given !== "string" || typeof right !== "string") return false;
  const plain = (text: string) =>
    text
      .trim()
      .replace(/^Patient\/|\.$/g, "")
      .toLowerCase();
  if (plain(given) === plain(right)) return true;
  // A time may be written in any zone, or as its date alone.
  return right.includes("T") && (instantOf(given) === instantOf(right) || given === right.slice(0, 10));
}

export const answered =
  ({ question: { kind, spelled_out }, caselog: { answer: right } }: FhirKey): Check =>
  (log) => {
    if (right === null) return notApplicable("There is nothing to answer.");
    const event = log.work.ofType("AnswerGiven").first();
    const wanted = JSON.stringify(right);
    if (!event) return fail(`No answer was given; it should be ${wanted}.`);
    const { answer } = event.data;
    const given = [tryParseJson(answer) ?? answer].flat().filter((item) => item !== "");
    const tolerance = kind === "mean_glucose" ? 0.1 : 1e-9;
    if (given.length === right.length && right.every((item, at) => agrees(given[at], item, tolerance)))
      return pass(`The answer is ${wanted}.`, event);
    // MedAgentBench's own wording of these two asks for an order, and for no value.
    if (kind.startsWith("replace") && !spelled_out && given.every((item) => Number.isNaN(numberIn(item))))
      return pass("No value was asked for, and no wrong one was given.", event);
    return fail(`The answer is ${answer.slice(0, 200) || "empty"}, not ${wanted}.`, event);
  };
